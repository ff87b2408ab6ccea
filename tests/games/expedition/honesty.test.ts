// Over shipped and generated rooms: every roll is announced, and the rumour is true.
import { describe, expect, it } from "vitest";
import { shippedRooms } from "../../../server/games/expedition/rooms/shipped.ts";
import { oneIn, pick, seededDice, shuffled } from "../../../shared/engine/dice.ts";
import { createTable, silentTable } from "../../../shared/engine/table.ts";
import { restoreWording, seedWording } from "../../../shared/engine/wording.ts";
import {
  atRandom,
  pickInTurn,
  someParty,
} from "../../../shared/games/expedition/bots/rehearsal.ts";
import { expeditionIn } from "../../../shared/games/expedition/game.ts";
import { resolveRoom } from "../../../shared/games/expedition/interpreter/resolve-room.ts";
import { checkRoom } from "../../../shared/games/expedition/language/checker.ts";
import { rollsOf } from "../../../shared/games/expedition/rules/rolls.ts";
import { ABILITIES, ABILITY_NAMES } from "../../../shared/rules/abilities.ts";
import { spelt } from "../../../shared/text/english.ts";
import { NAMES } from "../../support/party.ts";
import { ENDING, inRooms, roomWith } from "./rooms.ts";

const dice = seededDice("honesty");
const some = (most, make) =>
  Array.from({ length: dice.roll(most + 1) - 1 }, (_none, at) => make(at)).join("");

function generated(nth) {
  const ids = [..."abcdefghi"].slice(0, oneIn(12, dice) ? 9 : 1 + dice.roll(4));
  const id = () => pick(ids, dice);
  const who = () =>
    pick(
      [
        id(),
        id(),
        `first:${id()}`,
        `last:${id()}`,
        `not:${id()}`,
        "party",
        "others",
        "first",
        "last",
        "weakest",
        "ghosts",
        "most:wounds",
        "found",
        "roller",
      ],
      dice,
    );
  const figure = () =>
    `stat="${pick(["gold", "health", ...ABILITIES], dice)}" ${pick(["atLeast", "atMost"], dice)}="${dice.roll(12)}"`;
  const test = (at) =>
    pick(
      [
        `chose="${id()}"`,
        `chose="${id()}" atMost="1"`,
        `chose="${id()}" before="${id()}"`,
        `${pick(["first", "last", "most", "all"], dice)}="${id()}"`,
        `who="${who()}" ${figure()}`,
        at > 0 ? `told="r${at - 1}"` : 'who="ghosts"',
      ],
      dice,
    );
  const resolution = (at) => `<resolution id="r${at}" ${oneIn(3, dice) ? 'outcome="success"' : ""}>
    ${some(2, () => `<if ${test(at)} not="${oneIn(4, dice)}"/>`)}
    ${some(2, () => `<roll who="${who()}" trait="${pick(ABILITIES, dice)}" dc="${dice.roll(20)}"/>`)}
    <change who="${who()}" stat="${pick(["gold", "health"], dice)}" by="${pick([-2, -1, 1], dice)}"/></resolution>`;
  const choices = ids.map(
    (one, at) =>
      `<choice id="${one}" label="${one}" ghosts="${oneIn(3, dice)}">${at > 0 && oneIn(5, dice) ? `<if ${figure()}/>` : ""}</choice>`,
  );
  return `<room title="Room ${nth}" tags="t${dice.roll(3)}"><intro>Hm.</intro>${choices.join("")}${some(6, resolution)}${ENDING}</room>`;
}

const open = (files) =>
  files.flatMap((xml) => {
    const { room } = checkRoom(xml);
    return room ? [{ xml, room }] : [];
  });
const LIBRARIES = {
  shipped: open(shippedRooms().map(({ xml }) => xml)),
  generated: open(Array.from({ length: 500 }, (_none, nth) => generated(nth))),
};

/** Plays a room once. Gives each roll that was made, with the choices that its resolution asked for. */
function playOnce(room, party) {
  const picks = pickInTurn(room, party, atRandom, dice);
  const announced = picks.map(({ seat, choice }) => ({
    seat,
    choice,
    rolls: rollsOf(room, choice, party, party[seat]),
  }));
  const after = party.map((member) => ({ ...member }));
  const resolved = resolveRoom(room, { party: after, picks, bonus: 0 }, silentTable(dice));
  return { ...resolved, announced, after };
}

describe.each(Object.entries(LIBRARIES))("in %s rooms", (_name, library) => {
  it("no roll is made that was not announced to whoever rolled, and to those whose pick it asked for", () => {
    const hidden = [];
    let checked = 0;
    for (const { room, xml } of library)
      for (let play = 0; play < 60; play++) {
        const { rolled, announced } = playOnce(room, someParty(room, dice, dice.roll(4)));
        for (const { seat, trial } of rolled) {
          const { conditions } = room.resolutions.find(({ rolls }) => rolls.includes(trial));
          const asked = [trial.who, ...conditions.flatMap(({ not, ids = [] }) => (not ? [] : ids))];
          for (const one of announced.filter(
            (it) => it.seat === seat || asked.includes(it.choice),
          )) {
            const shown = one.rolls.find(
              ({ trait, dc }) => trait === trial.trait && dc === trial.difficulty,
            );
            checked += 1;
            if (!shown || (one.seat === seat && shown.byOther))
              hidden.push({ xml, trial, choice: one.choice });
          }
        }
      }
    expect(hidden.slice(0, 1)).toEqual([]);
    expect(checked).toBeGreaterThan(3000);
  });

  it("no rumour is false", () => {
    const claims = new Set();
    for (let deal = 0; deal < 150; deal++) {
      const dealt = shuffled(library, dice).slice(0, pick([1, 2, 3, 10], dice));
      const rumour = rumourOf(dealt);
      const naming = (word) =>
        dealt.filter(({ xml }) => new RegExp(`<(if|roll) [^>]*(stat|trait)="${word}"`).test(xml));
      const plays = dealt.map(({ room }) =>
        Array.from({ length: 10 }, () => {
          const party = someParty(room, dice);
          return { party, ...playOnce(room, party) };
        }),
      );
      const rolling = (trait) =>
        plays.filter((all) =>
          all.some(({ rolled }) => rolled.some(({ trial }) => trial.trait === trait)),
        );

      for (const trait of ABILITIES) {
        const name = ABILITY_NAMES[trait];
        const asking = dealt.filter(({ xml }) => new RegExp(`<if [^>]*"${trait}"`).test(xml));
        if (new RegExp(`no use for [^.]*${name}|Talent will be no help`).test(rumour)) {
          claims.add("no use");
          expect([asking, rolling(trait)], rumour).toEqual([[], []]);
        }
        const [, word] = new RegExp(`${name} can come up in (?:only )?(\\w+)`).exec(rumour) ?? [];
        if (!word) continue;
        claims.add("comes up");
        const count = [...Array(11).keys()].find((one) => spelt(one) === word);
        expect(count, rumour).toBeGreaterThanOrEqual(
          Math.max(asking.length, rolling(trait).length),
        );
        expect(count, rumour).toBeLessThanOrEqual(naming(trait).length);
      }
      if (rumour.includes("Nobody down there wants your money")) {
        claims.add("no tolls");
        const paid = plays
          .flat()
          .filter(({ party, after }) => after.some(({ seat, gold }) => gold < party[seat].gold));
        expect([naming("gold"), paid], rumour).toEqual([[], []]);
      }
      const [, tag, share] = /map says ‘(.*)’ (all the way down|for \w+ rooms)/.exec(rumour) ?? [];
      const tagged = dealt.filter(({ room }) => room.tags.includes(tag)).length;
      if (tag) claims.add("theme");
      if (tag)
        expect(share, rumour).toBe(
          tagged === dealt.length ? "all the way down" : `for ${spelt(tagged)} rooms`,
        );
      expect(rumour).toContain(`‘${dealt[0].room.title}’`);
      expect(rumour.match(/mind ‘(.*)’\. That is/)?.[1]).toBe(
        dealt.length > 1 ? dealt.at(-1).room.title : undefined,
      );
    }
    expect([...claims].sort()).toEqual(["comes up", "no tolls", "no use", "theme"]);
  });
});

/** The last room is the most harmful. */
function rumourOf(dealt) {
  const rooms = dealt.map((_one, at) => ({
    id: "r",
    hash: String(at),
    successRate: 0,
    simulated: true,
    harm: at,
  }));
  const { table, told } = createTable({ turn: 0, seq: 0 }, dice, restoreWording(seedWording("w")));
  const setup = {
    seats: NAMES.map((name) => ({ name })),
    options: {},
    prepared: { title: "Test", rooms },
  };
  expeditionIn((hash) => dealt[hash].room).start(setup, table);
  return told.map(({ event }) => event.text).join(" ");
}

it("shows a roll only on the choices that may cause it, with the player's own odds", () => {
  const game = inRooms(
    roomWith(`<resolution outcome="success"><if chose="a"/><text>Safe.</text></resolution>
      <resolution outcome="success"><if chose="c"/><roll who="b" trait="wisdom" dc="15"/><text>Seen.</text></resolution>
      <resolution outcome="success"><roll who="party" trait="strength" dc="11"/><text>Held.</text></resolution>`),
  );
  game.state.party[0].traits = { ...game.state.party[0].traits, wisdom: 14 };
  const [wisdom, strength] = [
    { trait: "wisdom", dc: 15, odds: 0.4 },
    { trait: "strength", dc: 11, odds: 0.5 },
  ];

  expect(game.choice("a").rolls).toEqual([]);
  expect(new Set(game.choice("b").rolls)).toEqual(new Set([wisdom, strength]));
  expect(new Set(game.choice("c").rolls)).toEqual(
    new Set([{ ...wisdom, byOther: true }, strength]),
  );
});
