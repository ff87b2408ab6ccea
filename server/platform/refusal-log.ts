import type { FastifyBaseLogger } from "fastify";

/** Who was refused, and why. None of it may be a token, or text that the caller chose. */
export interface Refusal {
  code: string;
  address?: string;
  /** A player's id. */
  player?: string;
  /** A route's pattern, never the URL that was sent. */
  route?: string;
  reason?: string;
}

const QUIET_MS = 60_000;
/** With this many callers being refused, further ones are counted together. */
const MAX_CALLERS = 100;

/** For each logger, how often each caller has been refused again since their line. */
const repeatsOf = new WeakMap<FastifyBaseLogger, Map<string, number>>();

/**
 * Logs a refusal for load. The same caller's next ones are counted, and told in one line a minute later, so that
 * a flood cannot flood the log. `log` is the server's own, not a request's.
 */
export function logRefusal(log: FastifyBaseLogger, refusal: Refusal): void {
  const repeats = repeatsOf.get(log) ?? new Map<string, number>();
  repeatsOf.set(log, repeats);

  const isListed = repeats.has(keyOf(refusal)) || repeats.size < MAX_CALLERS;
  const told = isListed ? refusal : { code: refusal.code };
  const key = keyOf(told);
  const earlier = repeats.get(key);
  repeats.set(key, earlier === undefined ? 0 : earlier + 1);
  if (earlier !== undefined) return;

  log.info(told, "refused for load");
  setTimeout(() => {
    const times = repeats.get(key);
    repeats.delete(key);
    if (times) log.info({ ...told, times }, "refused for load again");
  }, QUIET_MS).unref();
}

const keyOf = ({ code, address, player }: Refusal): string => [code, address, player].join();
