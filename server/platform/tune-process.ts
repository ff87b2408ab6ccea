import { setFlagsFromString } from "node:v8";
import { collectDefaultMetrics, Registry } from "prom-client";

/**
 * What the `guildhall` command does to its own process, and a library must not do to another program's.
 * Returns the process's metrics, to be served beside the server's.
 */
export function tuneProcess(): Registry {
  // A move's objects outlive a collection while they wait for the disk, so V8 would take them for long-lived
  // and allocate all later ones in the old heap. That costs a fifth of the moves a second.
  setFlagsFromString("--no-allocation-site-pretenuring");

  const register = new Registry();
  collectDefaultMetrics({ register });
  return register;
}
