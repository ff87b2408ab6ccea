import { percent, playOut, randomBot, type Bot, type Report } from "../../engine/simulation.ts";
import { fighterBot } from "./bots/fighter.ts";
import { talkerBot, tapping, type Tongue } from "./bots/talker.ts";
import { donjon } from "./game.ts";
import type { DonjonResult } from "./protocol/session.ts";
import type { DonjonState } from "./model/state.ts";

export function runsOf(bot: Bot<DonjonState>, runs: number): DonjonResult[] {
  const setup = { seats: [{ name: "Bot" }], options: {} };
  return Array.from(
    { length: runs },
    (_run, seed) => playOut(donjon, bot, `run ${seed}`, setup) as DonjonResult,
  );
}

/** `typing` gives lines in a player's own words, as a listener has heard them. */
export function donjonBalance(runs: number, typing: Tongue): Report {
  const bots = {
    Fighter: fighterBot,
    Reciter: talkerBot(typing, { asks: false }),
    Asker: talkerBot(typing, { asks: true }),
    Tapper: talkerBot(tapping, { asks: true }),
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
      mean("Fights", ({ fights }) => fights),
      mean("Recruits", ({ recruited }) => recruited),
      ...causes.map((cause) => share(`Ended by ${cause}`, (one) => one.cause === cause)),
    ],
  };
}
