import type { Simulations } from "../simulation.ts";
import { trainingBalance } from "./balance.ts";
import { endingsReport } from "./endings.ts";
import { fightsReport } from "./fights.ts";

export default {
  training: { report: trainingBalance, runs: 10_000 },
  "training-fights": { report: fightsReport, runs: 10_000 },
  "training-endings": { report: endingsReport, runs: 100_000 },
} satisfies Simulations;
