import { expect } from "vitest";
import { createTable } from "../../../shared/engine/table.ts";
import { restoreWording, seedWording } from "../../../shared/engine/wording.ts";
import { inContext } from "../../../shared/games/donjon/context/in-context.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { judgmentOf } from "../../../shared/games/donjon/speech/judgment.ts";
import { directorOf, freshState } from "./stage.ts";

export const sure = (act) => judgmentOf((other) => Number(other === act), "built-in");

/**
 * A party at a table with loaded dice. A move takes the faces for its d20s, all of which it must use; a
 * d20 beyond them shows 1. Other dice show 1, and a d100 shows 100, unless `{6: [4, 2]}` loads them too.
 */
export function partyAt(players = 1, memory = undefined) {
  const state = freshState(players, "stage", memory);
  const wording = restoreWording(seedWording("loaded"));
  let events = [];
  let lines = 0;

  function play(wanted, ...faces) {
    const move = { seat: 0, ...(typeof wanted === "string" ? { choice: wanted } : wanted) };
    const loaded = structuredClone(Object.assign({ 20: faces.filter(Number.isInteger) }, ...faces));
    expect([...party.offered(move.seat), ...party.meanwhile(move.seat)]).toContain(move.choice);

    const dice = { roll: (sides) => loaded[sides]?.shift() ?? (sides === 100 ? 100 : 1) };
    const { table, told } = createTable({ turn: 0, seq: 0 }, dice, wording);
    donjon.act(state, move, table);
    events = told.map(({ event }) => event);
    expect(Object.values(loaded).flat(), "faces that were never rolled").toEqual([]);
    return events.map(({ text }) => text).join("\n");
  }

  const speaking = () => ["talk", "converse", "chat"].find((id) => party.offered().includes(id));
  const director = directorOf(state);
  const party = {
    ...director,
    play,
    say: (act, ...faces) =>
      play({ choice: "talk", text: `line ${lines++}`, heard: sure(act) }, ...faces),
    /** Types a line, of which the listener hears `heard`: an `act`, and any other fields of a judgment. */
    type(text, { act = "nonsense", choice = speaking(), seat = 0, ...heard } = {}, ...faces) {
      const judgment = inContext(state, text, { ...sure(act), ...heard });
      return play({ seat, choice, text, heard: judgment }, ...faces);
    },
    ask: (text, intent = "none", ...faces) =>
      party.type(text, { intent, question: "open" }, ...faces),
    /** Sends a suggestion, with a listener that takes it for an insult. */
    tap(text, ...faces) {
      expect(party.suggestions()).toContain(text);
      return play({ choice: speaking(), text, heard: sure("insult") }, ...faces);
    },
    suggestions: () => party.choice(speaking()).input.suggestions,
    /** The first monster, as the view shows it. */
    card: () => party.view().monsters[0],
    offered: (seat = 0) => donjon.choices(state, seat).map(({ id }) => id),
    meanwhile: (seat) =>
      donjon.awaited(state, seat) ? [] : donjon.meanwhile(state, seat).map(({ id }) => id),
    choice: (id) => donjon.choices(state, 0).find((choice) => choice.id === id),
    view: () => donjon.view(state, 0),
    result: () => donjon.result(state),
    rolls: () => events.flatMap(({ roll }) => roll ?? []),
    heroes: state.party.slice(0, 3),

    /** Starts a fight with one monster, and gives it. */
    meet(kind, more) {
      const monster = director.monster(kind, more);
      director.fight(monster);
      return monster;
    },
    befriend(kind, more) {
      const companion = director.monster(kind, { loyalty: 60, ...more });
      state.party.push(companion);
      return companion;
    },
    /** Rows of `#`, `.`, `$` gold, `>` the stairs, `C` the champion and `@` the party, facing east. */
    layOut(row) {
      const size = row.length;
      const tiles = "#".repeat(size) + row.replace(/[^#]/g, ".") + "#".repeat(size * (size - 2));
      const tileOf = (sign) => (row.includes(sign) ? size + row.indexOf(sign) : undefined);
      const places = {
        at: tileOf("@"),
        cameFrom: tileOf("@"),
        stairs: tileOf(">") ?? 0,
        lair: tileOf("C"),
      };
      const gold = row.includes("$") ? [tileOf("$")] : [];
      Object.assign(state.floor, {
        size,
        tiles,
        seen: "0".repeat(tiles.length),
        facing: 1,
        gold,
        places: [],
        ...places,
      });
    },
    /** Stands the party at a place. */
    standAt(kind, more) {
      party.layOut("#.@.#");
      state.floor.places = [{ kind, tile: state.floor.at, tried: [], ...more }];
    },
    /** Starts a fight with a champion of this floor, whose challenge is open. */
    face(who) {
      party.layOut("#@C#");
      state.floor.champion = director.champion(who);
      play("forward", 20, 19, 17, ...state.party.slice(2).map(() => 1));
      return state.floor.champion;
    },
    /** Why a choice is refused. */
    objection: (choice) => donjon.objection(state, { choice }),
    /** Walks onto the stairs and takes them. */
    descend(...faces) {
      party.layOut("#@>##");
      play("forward");
      return play("yes", ...faces);
    },
  };
  return party;
}

/** A goblin whose temper multiplies liking by 1, and whose persona the tests know. */
export const SNAG = {
  name: "Snag",
  temper: "timid",
  persona: { job: "toll", boss: "marge", grievance: "unpaid", want: "soup", secret: "skive" },
};

/** Faces for a Charisma check on the first floor. */
export const [WEAK, FAIR, STRONG] = [7, 8, 14];

export function withSnag(more) {
  const party = partyAt();
  return { party, snag: party.meet("goblin", { ...structuredClone(SNAG), ...more }) };
}
