import { trainingBalance } from "../../../shared/games/training/balance.ts";
import type { Simulations } from "../simulation.ts";

export default { training: { report: trainingBalance, runs: 10_000 } } satisfies Simulations;
