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

/** How much of something one caller may do in a minute. A game's route may bring its own. */
export interface Allowance {
  max: number;
  /** Who counts as one caller. */
  by: (request: FastifyRequest) => string;
  /** Finishes the refusal "Too many …". */
  of: string;
}

/** Each has room for a script at full speed and for a whole class. */
export const ALLOWANCES = {
  player: { max: 30_000, by: player, of: "requests from this player" },
  stranger: { max: 6000, by: address, of: "requests without a token from this address" },
  opening: { max: 1200, by: address, of: "new games and guests from this address" },
  costly: {
    max: 120,
    by: address,
    of: "new passwords, portraits, exports and trials from this address",
  },
  uploads: { max: 3000, by: address, of: "rooms and worlds sent from this address" },
  chat: { max: 120, by: player, of: "lines of chat and invitations" },
  code: { max: 60, by: address, of: "wrong codes from this address" },
  login: { max: 60, by: address, of: "failed logins from this address" },
  password: { max: 10, by: nameAtAddress, of: "wrong passwords for this name" },
} as const satisfies Record<string, Allowance>;
type Named = keyof typeof ALLOWANCES;

declare module "fastify" {
  interface FastifyInstance {
    /** Counts one use, and throws a 429 problem when the allowance is used up. */
    spend(request: FastifyRequest, allowance?: Named | Allowance): Promise<void>;
    /** Runs an attempt that counts only if it throws. `name` is whose password is being tried. */
    guess<Found>(
      request: FastifyRequest,
      allowances: Named[],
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
    allowance?: Named | Allowance;
  }
}

export async function limitRates(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(rateLimit, { global: false });
  const counters = new Map<Allowance, ReturnType<typeof app.createRateLimit>>();

  function counterOf(allowance: Allowance) {
    if (config.RATE_LIMIT === "on" && !counters.has(allowance)) {
      const { max, by: keyGenerator } = allowance;
      counters.set(allowance, app.createRateLimit({ max, timeWindow: 60_000, keyGenerator }));
    }
    return counters.get(allowance);
  }

  app.decorateRequest("guessedName");
  app.decorate("spend", async (request: FastifyRequest, given?: Named | Allowance) => {
    const wanted = given ?? (request.player ? "player" : "stranger");
    const allowance = typeof wanted === "string" ? ALLOWANCES[wanted] : wanted;
    const count = await counterOf(allowance)?.(request);
    if (!count || count.isAllowed || !count.isExceeded) return;

    const retryAfter = Math.max(1, count.ttlInSeconds);
    const detail = `Too many ${allowance.of}. Try again in ${retryAfter} s.`;
    throw new Problem(429, "rate_limited", detail, {
      say: `That is too many tries for now. Try again in ${retryAfter} s.`,
      retryAfter,
    });
  });

  // Counted first and refunded after, so that many guesses sent at once cannot all slip through.
  app.decorate("guess", async (request, allowances, attempt, name) => {
    request.guessedName = name;
    for (const allowance of allowances) await app.spend(request, allowance);
    const found = await attempt();
    for (const allowance of allowances)
      await counterOf(ALLOWANCES[allowance])?.(request, { refund: true });
    return found;
  });

  app.addHook("onRequest", async (request) => {
    const { unlimited, allowance } = request.routeOptions.config;
    if (!unlimited) await app.spend(request);
    if (allowance) await app.spend(request, allowance);
  });
}
