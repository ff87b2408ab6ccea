import { copyOf } from "../../engine/copy.ts";
import { seededDice } from "../../engine/dice.ts";
import { percent, playOut, randomBot, type Bot, type Report } from "../../engine/simulation.ts";
import { silentTable } from "../../engine/table.ts";
import { adventurer } from "./bots/adventurer.ts";
import { fighterBot } from "./bots/fighter.ts";
import { talkerBot, tapping, type Tongue } from "./bots/talker.ts";
import { careless, sensible } from "./bots/tastes.ts";
import { knownWeakness } from "./bots/worth.ts";
import { LAST_CHAMPION } from "./content/numbers.ts";
import { donjon } from "./game.ts";
import { WAYS, type Way } from "./model/legacy.ts";
import type { DonjonResult } from "./protocol/session.ts";
import { fightOf, type DonjonState } from "./model/state.ts";

type DonjonBot = Bot<DonjonState>;

export function runsOf(bot: DonjonBot, runs: number): DonjonResult[] {
  const setup = { seats: [{ name: "Bot" }], options: {} };
  return Array.from(
    { length: runs },
    (_run, seed) => playOut(donjon, bot, `run ${seed}`, setup) as DonjonResult,
  );
}

const exploring = (bot: DonjonBot) => adventurer(bot, { explores: true, taste: sensible });

/** `typing` gives lines in a player's own words, as a listener has heard them. */
export function donjonBalance(runs: number, typing: Tongue): Report {
  const asker = talkerBot(typing, { asks: true });
  const meetings: DonjonState[] = [];
  const bots = {
    Asker: keepingMeetings(exploring(asker), meetings),
    Tapper: exploring(talkerBot(tapping, { asks: true })),
    Reciter: exploring(talkerBot(typing, { asks: false })),
    Fighter: exploring(fighterBot),
    Runner: adventurer(asker, { explores: false, taste: sensible }),
    Careless: adventurer(asker, { explores: true, taste: careless }),
    Random: randomBot(donjon),
  };
  const results = Object.values(bots).map((bot) => runsOf(bot, runs));
  const row = (label: string, figure: (all: DonjonResult[]) => string | number) => [
    label,
    ...results.map((all) => String(figure(all))),
  ];
  const share = (label: string, test: (one: DonjonResult) => boolean) =>
    row(label, (all) => percent(all.filter(test).length / runs));
  const mean = (label: string, of: (one: DonjonResult) => number) =>
    row(label, (all) => (all.reduce((sum, one) => sum + of(one), 0) / runs).toFixed(1));
  const depths = (all: DonjonResult[]) => all.map(({ depth }) => depth).sort((a, b) => a - b);
  const causes = [...new Set(results.flat().map(({ cause }) => cause))].sort();

  return {
    title: `${donjon.title}: ${runs} runs for each bot, every one played to its end`,
    columns: ["", ...Object.keys(bots)],
    rows: [
      row("Median depth", (all) => depths(all)[Math.floor(runs / 2)] ?? 0),
      mean("Mean depth", ({ depth }) => depth),
      row("Deepest", (all) => depths(all).at(-1) ?? 0),
      share("Cleared B1F", ({ depth }) => depth > 1),
      share("Reached B5F", ({ depth }) => depth >= 5),
      share("Passed the first champion", ({ champions }) => champions > 0),
      share("Reached B10F", ({ depth }) => depth >= 10),
      share("Reached the ending", ({ ending }) => ending !== undefined),
      mean("Fights", ({ fights }) => fights),
      mean("Recruits", ({ recruited }) => recruited),
      ...waysPast(meetings, typing),
      ...causes.map((cause) => share(`Ended by ${cause}`, (one) => one.cause === cause)),
    ],
  };
}

/** Keeps a copy of the state whenever the party first faces a champion with its weakness in the pack. */
function keepingMeetings(bot: DonjonBot, meetings: DonjonState[]): DonjonBot {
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
function waysPast(meetings: DonjonState[], typing: Tongue): string[][] {
  const works = (way: Way, meeting: DonjonState, seed: number): boolean => {
    const inFights = way === "fought" ? fighterBot : talkerBot(typing, { asks: true, aim: way });
    const bot = adventurer(inFights, { explores: true, taste: { ...sensible, answer: () => "yes" } });
    const dice = seededDice(`meeting ${seed}`);
    const state = copyOf(meeting);
    // A champion that has backed off is followed up.
    while (state.floor.champion && state.phase.kind !== "over")
      donjon.act(state, bot(state, 0, dice), silentTable(dice));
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
