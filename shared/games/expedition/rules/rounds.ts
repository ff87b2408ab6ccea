import type { Seat } from "../../../engine/game.ts";
import type { Table } from "../../../engine/table.ts";
import type { Choice, Move } from "../../../protocol/story.ts";
import { countTheDead, HAUNTINGS } from "./ghosts.ts";
import { tellIntro, tellRoom } from "../interpreter/tell-room.ts";
import type { Pick, Scene } from "../interpreter/scene.ts";
import { DEEPER_AT } from "../content/numbers.ts";
import { offersFor } from "./offers.ts";
import { charmOf, preparationsFor, useBandages } from "./preparations.ts";
import { countDeeds, tellRecap } from "./recap.ts";
import {
  delverAt,
  living,
  roomAt,
  type Delver,
  type ExpeditionState,
  type Library,
} from "./state.ts";
import { surveyOf, worstRoom } from "./survey.ts";

const PLACES = ["First", "Second", "Third", "Fourth"];

/** Takes one secret pick. The last of a round reveals them all, and the room says what came of them. */
export function takePick(state: ExpeditionState, move: Move, library: Library, table: Table): void {
  const { seat, choice } = move;
  const { label } = offerOf(state, seat, choice, library);
  const delver = delverAt(state, seat);
  state.picks.push({ seat, choice });

  if (move.by === "timer") {
    delver.deeds.absent += 1;
    table.tell({
      type: "party",
      text: `${delver.name} ran out of time, so a bot has picked.`,
      seat,
    });
  }
  table.tell(
    { type: "choice", text: `Your pick${move.by ? ", made by a bot" : ""}: ${label}`, seat },
    [seat],
  );
  if (state.picks.length < state.party.length) return;

  reveal(state, library, table);
  const picks = state.picks.splice(0);
  if (state.phase === "preparing") prepare(state, picks, library, table);
  else playRoom(state, picks, library, table);

  if (living(state.party).length > 0 && state.outcomes.length < state.dungeon.rooms.length) {
    enterRoom(state, library, table);
  } else {
    state.phase = "over";
    tellRecap(state, library, table);
  }
}

function offerOf(state: ExpeditionState, seat: Seat, id: string, library: Library): Choice {
  const offer = offersFor(state, seat, library).find((choice) => choice.id === id);
  if (!offer) throw new Error(`"${id}" was not offered.`);
  return offer;
}

/** The living come first, in the order in which they picked: that is the order that a room asks about. */
function reveal(state: ExpeditionState, library: Library, table: Table): void {
  const picks = state.picks.map(({ seat, choice }) => ({
    ...delverAt(state, seat),
    ...offerOf(state, seat, choice, library),
  }));
  const ordered = [...picks.filter(({ ghost }) => !ghost), ...picks.filter(({ ghost }) => ghost)];

  for (const [index, { seat, name, ghost, label }] of ordered.entries()) {
    const inOrder = state.phase === "delving" && ordered[1]?.ghost === false;
    const who = ghost ? `The ghost of ${name}` : inOrder ? `${PLACES[index]}, ${name}` : name;
    table.tell({ type: "reveal", text: `${who}: ${label}`, seat });
  }
}

function prepare(state: ExpeditionState, picks: Pick[], library: Library, table: Table): void {
  const preparations = preparationsFor(surveyOf(state, library));
  for (const { seat, choice } of picks) {
    const delver = delverAt(state, seat);
    delver.preparation = choice;
    preparations.find(({ id }) => id === choice)?.apply(delver);
  }
  const text = table.vary([
    "The Guild Master waves you off, and puts your rooms up for rent.",
    "The Guild Master counts you out, and writes the number down with a question mark.",
  ]);
  table.tell(text);
}

function enterRoom(state: ExpeditionState, library: Library, table: Table): void {
  const at = state.outcomes.length;
  const room = roomAt(state, library);
  state.phase = "delving";
  table.cite(undefined);
  table.tell({ type: "scene", text: `Room ${at + 1}: ${room.title}`, pause: true });
  if (DEEPER_AT.includes(at + 1)) goDeeper(state, table);
  tellIntro(room, { party: state.party, picks: [], bonus: 0 }, table);
}

function goDeeper({ party }: ExpeditionState, table: Table): void {
  const peril = (party[0]?.peril ?? 0) + 1;
  for (const delver of party) delver.peril = peril;

  const omen = table.vary([
    "The stairs go down a long way, and the handrail gives up.",
    "The safety notices stop. The last one just says GOOD LUCK.",
    "You pass the point where the Guild's insurance ends. It is marked with a line.",
  ]);
  table.tell({ type: "hint", text: `${omen} From here, every wound is ${peril} worse.` });
}

function playRoom(state: ExpeditionState, picks: Pick[], library: Library, table: Table): void {
  const { party, outcomes } = state;
  const at = outcomes.length;
  const before = party.map((delver) => ({ ...delver }));
  const scene: Scene = {
    party,
    picks: picks.filter(({ seat }) => !delverAt(state, seat).ghost),
    bonus: 0,
  };

  for (const delver of party) {
    Object.assign(delver, {
      guard: charmOf(delver, at === worstRoom(state.dungeon)),
      guardian: "charm",
    });
  }
  for (const { seat, choice } of picks) {
    const delver = delverAt(state, seat);
    if (delver.ghost) HAUNTINGS.find(({ id }) => id === choice)?.perform(delver, scene, table);
  }

  const { outcome } = tellRoom(roomAt(state, library), scene, table);
  state.resolving = at;
  outcomes.push(outcome);
  countDeeds(party, before, scene.picks);
  countTheDead(party, table);
  table.cite(undefined);
  table.tell({ type: outcome, text: verdictOn(outcome === "success", before, party) });

  for (const delver of party) {
    delver.guard = 0;
    useBandages(delver, table);
  }
  delete state.resolving;
}

/** A room is won when its task is done, whatever that cost, so the verdict owns up to the cost. */
function verdictOn(won: boolean, before: Delver[], after: Delver[]): string {
  const fell = (stat: "health" | "gold") =>
    after.some((delver) => delver[stat] < (before[delver.seat]?.[stat] ?? 0));

  if (!won)
    return `The room is lost${fell("health") || fell("gold") ? "" : ", though only pride is hurt"}.`;
  if (living(after).length < living(before).length) return "The room is won, at a terrible price.";
  if (fell("health")) return "The room is won, the hard way.";
  return `The room is won${fell("gold") ? ", and paid for" : ""}.`;
}
