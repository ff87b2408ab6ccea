import rateLimit, { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Config } from "../config.ts";
import { Problem } from "../problem.ts";

/** One IPv6 user has a whole block of addresses, so the block is what is counted. */
export const address = (request: FastifyRequest): string => normalizeIP(request.ip);
const player = (request: FastifyRequest): string => request.player?.id ?? "";
/** By address too, so that a stranger's guesses cannot lock a name's owner out. */
const nameAtAddress = (request: FastifyRequest): string =>
  `${address(request)} ${request.guessedName}`;

/** Each is a count for one minute, with room for a script at full speed and for a whole class. */
export const ALLOWANCES = {
  player: { max: 30_000, by: player, of: "requests from this player" },
  stranger: { max: 6000, by: address, of: "requests without a token from this address" },
  opening: { max: 1200, by: address, of: "new games and guests from this address" },
  costly: {
    max: 120,
    by: address,
    of: "new passwords, portraits, exports and trials from this address",
  },
  workshop: { max: 3000, by: address, of: "rooms and worlds sent from this address" },
  speech: { max: 3000, by: address, of: "lines for the listener from this address" },
  chat: { max: 120, by: player, of: "lines of chat and invitations" },
  code: { max: 60, by: address, of: "wrong codes from this address" },
  login: { max: 60, by: address, of: "failed logins from this address" },
  password: { max: 10, by: nameAtAddress, of: "wrong passwords for this name" },
} as const;
type Allowance = keyof typeof ALLOWANCES;

declare module "fastify" {
  interface FastifyInstance {
    /** Counts one use, and throws a 429 problem when the allowance is used up. */
    spend(request: FastifyRequest, allowance?: Allowance): Promise<void>;
    /** Runs an attempt that counts only if it throws. `name` is whose password is being tried. */
    guess<Found>(
      request: FastifyRequest,
      allowances: Allowance[],
      attempt: () => Promise<Found>,
      name?: string,
    ): Promise<Found>;
  }
  interface FastifyRequest {
    guessedName: string | undefined;
  }
  interface FastifyContextConfig {
    unlimited?: boolean;
    /** Spent by each request, besides the usual one. */
    allowance?: Allowance;
  }
}

export async function limitRates(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(rateLimit, { global: false });
  const counters = new Map(
    Object.entries(config.RATE_LIMIT === "on" ? ALLOWANCES : {}).map(([name, { max, by }]) => [
      name,
      app.createRateLimit({ max, timeWindow: 60_000, keyGenerator: by }),
    ]),
  );

  app.decorateRequest("guessedName");
  app.decorate("spend", async (request: FastifyRequest, named?: Allowance) => {
    const allowance = named ?? (request.player ? "player" : "stranger");
    const count = await counters.get(allowance)?.(request);
    if (!count || count.isAllowed || !count.isExceeded) return;

    const retryAfter = Math.max(1, count.ttlInSeconds);
    const detail = `Too many ${ALLOWANCES[allowance].of}. Try again in ${retryAfter} s.`;
    throw new Problem(429, "rate_limited", detail, { retryAfter });
  });

  // Counted first and refunded after, so that many guesses sent at once cannot all slip through.
  app.decorate("guess", async (request, allowances, attempt, name) => {
    request.guessedName = name;
    for (const allowance of allowances) await app.spend(request, allowance);
    const found = await attempt();
    for (const allowance of allowances) await counters.get(allowance)?.(request, { refund: true });
    return found;
  });

  app.addHook("onRequest", async (request) => {
    const { unlimited, allowance } = request.routeOptions.config;
    if (!unlimited) await app.spend(request);
    if (allowance) await app.spend(request, allowance);
  });
}
