import { donjonBalance } from "../../../shared/games/donjon/balance.ts";
import type { Simulations } from "../simulation.ts";

export default { donjon: { report: donjonBalance, runs: 1000 } } satisfies Simulations;
