import { donjonBalance } from "../../../shared/games/donjon/balance.ts";
import type { Simulations } from "../simulation.ts";

/** The listener's model is loaded only for this game's simulation. */
async function report(runs: number) {
  const { typingTongue } = await import("./typing.ts");
  return donjonBalance(runs, await typingTongue());
}

export default { donjon: { report, runs: 200 } } satisfies Simulations;
