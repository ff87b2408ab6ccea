import { sumBy } from "../../engine/numbers.ts";
import { percent, playOut, randomBot, type Bot, type Report } from "../../engine/simulation.ts";
import { adventurer } from "./bots/adventurer.ts";
import { keepingMeetings, waysPast } from "./champion-trials.ts";
import { fighterBot } from "./bots/fighter.ts";
import { talkerBot, tapping, type Tongue } from "./bots/talker.ts";
import { careless, sensible } from "./bots/tastes.ts";
import { donjon } from "./game.ts";
import type { DonjonResult } from "./protocol/session.ts";
import type { DonjonState } from "./model/state.ts";

type DonjonBot = Bot<DonjonState>;

function runsOf(bot: DonjonBot, runs: number): DonjonResult[] {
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
    row(label, (all) => (sumBy(all, of) / runs).toFixed(1));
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
