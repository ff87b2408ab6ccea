import type { Report } from "../../shared/engine/simulation.ts";

/** What a game's `simulations.ts` exports by default: each name that `npm run simulate` takes. */
export type Simulations = Record<string, Simulation>;

export interface Simulation {
  report(runs: number): Report | Promise<Report>;
  /** Games for each figure, unless `--runs` is given. */
  runs: number;
}
