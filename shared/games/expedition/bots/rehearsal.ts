import { sumBy } from "../../../engine/numbers.ts";
import { oneIn, pick, seededDice, shuffled, type Dice } from "../../../engine/dice.ts";
import { silentTable } from "../../../engine/table.ts";
import { dealAdventurer } from "../../../rules/adventurer.ts";
import { resolveRoom } from "../interpreter/resolve-room.ts";
import { blankRecord, type Member, type Pick } from "../interpreter/scene.ts";
import { ABSTAIN, idsOpenTo, judge } from "./appraisal.ts";
import { conditionsOf, type Resolution, type Room } from "../language/room.ts";
import { isRecordName } from "../language/vocabulary.ts";
import { PARTY_SIZE, START } from "../content/numbers.ts";
import type { Temper } from "../content/tempers.ts";

/** How one room went, over many parties. */
export interface Rehearsal {
  successRate: number;
  /** The health that each of the living lost, on average. */
  harm: number;
  /** The share of runs in which each resolution was told. */
  shares: Map<Resolution, number>;
}

export type Picker = (
  room: Room,
  party: Member[],
  self: Member,
  earlier: Pick[],
  dice: Dice,
) => string;

export const atRandom: Picker = (room, party, self, _earlier, dice) =>
  pick(idsOpenTo(room, party, self), dice);

/** With `pledging`, each says what they pick, and those after believe it. */
export function withTemper(temper: Temper, pledging = false): Picker {
  return (room, party, self, earlier, dice) => {
    const alreadyPicked = earlier.map(({ seat }) => seat);
    const pledges = pledging ? earlier : [];
    return judge({ room, party, self, alreadyPicked, pledges, trusts: 100 }, temper, dice);
  };
}

const NAMES = ["Ash", "Bryn", "Cob", "Dot"];

/** Plays one room many times, with parties such as might arrive in the middle of a dungeon. */
export function rehearse(room: Room, picker: Picker, runs: number, alive?: number): Rehearsal {
  const dice = seededDice("rehearsal");
  const shares = new Map(room.resolutions.map((resolution) => [resolution, 0]));
  let successes = 0;
  let harm = 0;

  for (let run = 0; run < runs; run++) {
    const party = someParty(room, dice, alive);
    const healthBefore = totalHealth(party);
    const picks = pickInTurn(room, party, picker, dice);
    const { outcome, told } = resolveRoom(room, { party, picks, bonus: 0 }, silentTable(dice));

    if (outcome === "success") successes += 1;
    harm += (healthBefore - totalHealth(party)) / party.filter(({ ghost }) => !ghost).length;
    for (const resolution of told) shares.set(resolution, (shares.get(resolution) ?? 0) + 1 / runs);
  }
  return { successRate: successes / runs, harm: harm / runs, shares };
}

export function pickInTurn(room: Room, party: Member[], picker: Picker, dice: Dice): Pick[] {
  const picks: Pick[] = [];
  for (const self of shuffled(party, dice)) {
    picks.push({ seat: self.seat, choice: picker(room, party, self, picks, dice) });
  }
  return picks.filter(({ choice }) => choice !== ABSTAIN);
}

/** Some are hurt, some rich, and some have the quirks and records that the room asks about. Unless `alive` says how many are, now and then one is dead. */
export function someParty(room: Room, dice: Dice, alive?: number): Member[] {
  const conditions = conditionsOf(room);
  const quirks = [
    ...new Set(
      conditions.flatMap((condition) => (condition.test === "quirk" ? [condition.quirk] : [])),
    ),
  ];

  const remembers = conditions.some((one) => one.test === "measure" && isRecordName(one.measure));
  const losses = remembers ? dice.roll(6) - 1 : 0;

  return NAMES.slice(0, PARTY_SIZE).map((name, seat) => {
    const ghost = alive ? seat >= alive : seat > 0 && oneIn(10, dice);
    return {
      ...dealAdventurer(dice),
      seat,
      name,
      quirks: quirks.filter(() => oneIn(6, dice)),
      health: ghost ? 0 : Math.max(dice.roll(START.health), dice.roll(START.health)),
      gold: dice.roll(3 * START.gold) - 1,
      cowardice: Math.min(dice.roll(5), dice.roll(5)) - 1,
      ghost,
      guard: 0,
      peril: 0,
      record: remembers ? { ...someRecord(dice), losses } : blankRecord(),
    };
  });
}

function someRecord(dice: Dice) {
  const few = (most: number) => Math.min(dice.roll(most + 1), dice.roll(most + 1)) - 1;
  return {
    lies: few(3),
    promises: dice.roll(9) - 1,
    blame: few(2),
    wounds: dice.roll(14),
    firsts: few(7),
  };
}

const totalHealth = (party: Member[]): number => sumBy(party, ({ health }) => health);
