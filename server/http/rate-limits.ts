import rateLimit, { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Config } from "../config.ts";
import { Problem } from "../problem.ts";

/** Each is a count for one minute, with room for a script at full speed and for a whole class. */
export const ALLOWANCES = {
  player: { max: 30_000, of: "requests from this player" },
  stranger: { max: 6000, of: "requests without a token from this address" },
  opening: { max: 1200, of: "new games from this address" },
} as const;
type Allowance = keyof typeof ALLOWANCES;

declare module "fastify" {
  interface FastifyInstance {
    /** Counts one use, and throws a 429 problem when the allowance is used up. */
    spend(request: FastifyRequest, allowance?: Allowance): Promise<void>;
  }
  interface FastifyContextConfig {
    unlimited?: boolean;
  }
}

export async function limitRates(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(rateLimit, { global: false });
  const counters = {
    player: counter("player", (request) => request.player?.id ?? ""),
    stranger: counter("stranger", address),
    opening: counter("opening", address),
  };

  function counter(allowance: Allowance, keyGenerator: (request: FastifyRequest) => string) {
    return app.createRateLimit({
      max: ALLOWANCES[allowance].max,
      timeWindow: 60_000,
      keyGenerator,
    });
  }

  app.decorate("spend", async (request: FastifyRequest, named?: Allowance) => {
    if (config.RATE_LIMIT === "off") return;
    const allowance = named ?? (request.player ? "player" : "stranger");
    const count = await counters[allowance](request);
    if (count.isAllowed || !count.isExceeded) return;

    const retryAfter = Math.max(1, count.ttlInSeconds);
    const detail = `Too many ${ALLOWANCES[allowance].of}. Try again in ${retryAfter} s.`;
    throw new Problem(429, "rate_limited", detail, { retryAfter });
  });

  app.addHook("onRequest", async (request) => {
    if (!request.routeOptions.config.unlimited) await app.spend(request);
  });
}

/** One IPv6 user has a whole block of addresses, so the block is what is counted. */
const address = (request: FastifyRequest): string => normalizeIP(request.ip);
