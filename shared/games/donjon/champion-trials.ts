import { copyOf } from "../../engine/copy.ts";
import { seededDice } from "../../engine/dice.ts";
import { percent, type Bot } from "../../engine/simulation.ts";
import { silentTable } from "../../engine/table.ts";
import { LAST_CHAMPION } from "./content/numbers.ts";
import { WAYS, type Way } from "./model/legacy.ts";
import { Run } from "./model/run.ts";
import { fightOf } from "./model/queries.ts";
import type { DonjonState } from "./model/state.ts";
import { play } from "./play.ts";
import { adventurer } from "./bots/adventurer.ts";
import { fighterBot } from "./bots/fighter.ts";
import { talkerBot, type Tongue } from "./bots/talker.ts";
import { sensible } from "./bots/tastes.ts";
import { knownWeakness } from "./model/champions.ts";

type DonjonBot = Bot<DonjonState>;

/** Keeps a copy of the state whenever the party first faces a champion with its weakness in the pack. */
export function keepingMeetings(bot: DonjonBot, meetings: DonjonState[]): DonjonBot {
  const seen = new WeakSet<object>();
  return (state, seat, dice) => {
    const facing = fightOf(state)?.monsters.some(({ rank }) => rank === "champion");
    if (facing && !seen.has(state.floor)) {
      seen.add(state.floor);
      const weakness = knownWeakness(state);
      if (weakness && state.pack[weakness]) meetings.push(copyOf(state));
    }
    return bot(state, seat, dice);
  };
}

/** Plays each meeting out three times, once in each way, and counts those that end as was meant. */
export function waysPast(meetings: DonjonState[], typing: Tongue): string[][] {
  const works = (way: Way, meeting: DonjonState, seed: number): boolean => {
    const inFights = way === "fought" ? fighterBot : talkerBot(typing, { asks: true, aim: way });
    const bot = adventurer(inFights, {
      explores: true,
      taste: { ...sensible, answer: () => "yes" },
    });
    const dice = seededDice(`meeting ${seed}`);
    const state = copyOf(meeting);
    // A champion that has backed off is followed up.
    while (state.floor.champion && state.phase.kind !== "over")
      play(new Run(state, silentTable(dice)), bot(state, 0, dice));
    return state.passed[meeting.passed.length]?.way === way;
  };
  const depths = [...new Set(meetings.map(({ floor }) => floor.depth))].sort((a, b) => a - b);
  return depths.slice(0, LAST_CHAMPION).flatMap((depth) => {
    const here = meetings.filter(({ floor }) => floor.depth === depth);
    return WAYS.map((way) => [
      `B${depth}F champion ${way}, of ${here.length} prepared`,
      percent(here.filter((meeting, seed) => works(way, meeting, seed)).length / here.length),
    ]);
  });
}
