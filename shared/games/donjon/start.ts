import type { Table } from "../../engine/table.ts";
import type { Setup } from "../../protocol/session.ts";
import { CALLING_IDS, CALLINGS } from "./content/callings.ts";
import { STARTING_GOLD } from "./content/numbers.ts";
import { announceFloor, newFloor } from "./halls/stairs.ts";
import { dealChampions } from "./model/champions.ts";
import { loreOf, type Legacy } from "./model/legacy.ts";
import { Run } from "./model/run.ts";
import { seatOf } from "./model/queries.ts";
import type { DonjonState, Hero } from "./model/state.ts";

export function start({ seats }: Setup<Legacy>, table: Table): DonjonState {
  const heroes = CALLING_IDS.map((calling, id): Hero => {
    const { name, health } = CALLINGS[calling];
    return {
      id,
      name,
      calling,
      level: 1,
      experience: 0,
      hp: health,
      maxHp: health,
      conditions: {},
      spent: 0,
    };
  });
  const lore = loreOf(...seats.flatMap(({ memory }) => memory?.lore ?? []));
  const state: DonjonState = {
    players: seats.length,
    names: seats.map(({ name }) => name),
    phase: { kind: "explore" },
    floor: newFloor(1, table.dice),
    party: heroes,
    gold: STARTING_GOLD,
    boons: {
      damage: 0,
      health: 0,
      criticals: 0,
      flurry: 0,
      slots: 0,
      gold: 0,
      legendary: [],
      knacks: [],
    },
    pack: {},
    champions: dealChampions(table.dice, lore.met),
    passed: [],
    lore,
    veterans: seats.flatMap(({ memory }) => memory?.veteran ?? []),
    vows: [],
    formerAllies: [],
    acquaintances: [],
    traitors: [],
    infamy: { vows: 0, debts: 0 },
    repute: {},
    linesSaid: [],
    linesHeard: [],
    recent: [],
    tally: { fights: 0, slain: 0, spared: 0, recruited: 0, champions: 0, vowsKept: 0 },
    nextId: heroes.length,
  };

  const run = new Run(state, table);
  announceFloor(run);
  run.tell(
    "Hortense has the sword, Rolf has the manners, and Eugene has read about this. The stairs are marked on your map. Whatever you meet on the way can be fought, or talked to: ask it what it wants. Whoever speaks, your best talker rolls for it.",
  );
  if (seats.length > 1) {
    const shares = heroes.map((hero) => `${seats[seatOf(state, hero)]?.name} plays ${hero.name}.`);
    run.tell(`${shares.join(" ")} Anyone may steer.`, "hint");
  }
  for (const { name } of state.veterans)
    run.tell(
      `${name} came home with you last time, and may come again if you ask before you set off.`,
      "hint",
    );
  return state;
}
