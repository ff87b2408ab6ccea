import { oneIn, pick, seededDice, shuffled, type Dice } from "../../../engine/dice.ts";
import { silentTable } from "../../../engine/table.ts";
import { dealAdventurer } from "../../../rules/adventurer.ts";
import { openChoices } from "../interpreter/conditions.ts";
import { resolveRoom } from "../interpreter/resolve-room.ts";
import type { Member, Pick } from "../interpreter/scene.ts";
import { judge } from "./appraisal.ts";
import type { Resolution, Room } from "../language/room.ts";
import { PARTY_SIZE, START } from "../content/numbers.ts";
import { living } from "../rules/state.ts";
import { TEMPERS, type Temper } from "../content/tempers.ts";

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
  pick(openChoices(room, party, self), dice).id;

export function withTemper(temper?: Temper): Picker {
  return (room, party, self, earlier, dice) => {
    const situation = { room, party, self, alreadyPicked: earlier.map(({ seat }) => seat) };
    return judge(situation, temper ?? pick(Object.values(TEMPERS), dice), dice);
  };
}

const NAMES = ["Ash", "Bryn", "Cob", "Dot"];

/** Plays one room many times, with parties such as might arrive in the middle of a dungeon. */
export function rehearse(room: Room, picker: Picker, runs: number, seed = "rehearsal"): Rehearsal {
  const dice = seededDice(seed);
  const shares = new Map(room.resolutions.map((resolution) => [resolution, 0]));
  let successes = 0;
  let harm = 0;

  for (let run = 0; run < runs; run++) {
    const party = someParty(room, dice);
    const healthBefore = totalHealth(party);
    const picks = pickInTurn(room, party, picker, dice);
    const { outcome, told } = resolveRoom(room, { party, picks, bonus: 0 }, silentTable(dice));

    if (outcome === "success") successes += 1;
    harm += (healthBefore - totalHealth(party)) / picks.length;
    for (const resolution of told) shares.set(resolution, (shares.get(resolution) ?? 0) + 1 / runs);
  }
  return { successRate: successes / runs, harm: harm / runs, shares };
}

export function pickInTurn(room: Room, party: Member[], picker: Picker, dice: Dice): Pick[] {
  const picks: Pick[] = [];
  for (const self of shuffled(living(party), dice)) {
    picks.push({ seat: self.seat, choice: picker(room, party, self, picks, dice) });
  }
  return picks;
}

/** Some are hurt, some rich, now and then one is dead, and some have the quirks that the room asks about. */
export function someParty(room: Room, dice: Dice): Member[] {
  const conditions = [...room.choices, ...room.resolutions].flatMap((part) => part.conditions);
  const quirks = [
    ...new Set(
      conditions.flatMap((condition) => (condition.test === "quirk" ? [condition.quirk] : [])),
    ),
  ];

  return NAMES.slice(0, PARTY_SIZE).map((name, seat) => {
    const ghost = seat > 0 && oneIn(10, dice);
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
    };
  });
}

const totalHealth = (party: Member[]): number => party.reduce((sum, { health }) => sum + health, 0);
