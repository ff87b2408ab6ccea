import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Config } from "../config.ts";
import { Problem } from "../problem.ts";
import { ALLOWANCES, type Allowance, type AllowanceName } from "./allowances.ts";

/** Whose password is being tried, and on which of the devices that have logged in as them. */
interface Guessed {
  name: string;
  device?: string;
}

declare module "fastify" {
  interface FastifyInstance {
    /** Counts one use, and throws a 429 problem when the allowance is used up. */
    spend(request: FastifyRequest, allowance?: AllowanceName | Allowance): Promise<void>;
    /** Runs an attempt that counts only if it throws. */
    guess<Found>(
      request: FastifyRequest,
      allowances: AllowanceName[],
      attempt: () => Promise<Found>,
      guessed?: Guessed,
    ): Promise<Found>;
  }
  interface FastifyRequest {
    guessed: Guessed | undefined;
  }
  interface FastifyContextConfig {
    unlimited?: boolean;
    /** Spent by each request, besides the usual one. */
    allowance?: AllowanceName | Allowance;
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

  async function refund(request: FastifyRequest, allowance: Allowance): Promise<void> {
    await counterOf(allowance)?.(request, { refund: true });
    if (allowance.within) await refund(request, allowance.within);
  }

  app.decorateRequest("guessed");
  app.decorate("spend", async (request: FastifyRequest, given?: AllowanceName | Allowance) => {
    const wanted = given ?? (request.player ? "player" : "stranger");
    const allowance: Allowance = typeof wanted === "string" ? ALLOWANCES[wanted] : wanted;
    const count = await counterOf(allowance)?.(request);
    if (count && !count.isAllowed && count.isExceeded) throw tooMany(allowance, count.ttlInSeconds);
    if (allowance.within) await app.spend(request, allowance.within);
  });

  // Counted first and refunded after, so that many guesses sent at once cannot all slip through.
  app.decorate("guess", async (request, allowances, attempt, guessed) => {
    request.guessed = guessed;
    for (const allowance of allowances) await app.spend(request, allowance);
    const found = await attempt();
    for (const allowance of allowances) await refund(request, ALLOWANCES[allowance]);
    return found;
  });

  app.addHook("onRequest", async (request) => {
    const { unlimited, allowance } = request.routeOptions.config;
    if (!unlimited) await app.spend(request);
    if (allowance) await app.spend(request, allowance);
  });
}

function tooMany({ of }: Allowance, seconds: number): Problem {
  const retryAfter = Math.max(1, seconds);
  return new Problem(429, "rate_limited", `Too many ${of}. Try again in ${retryAfter} s.`, {
    say: `That is too many tries for now. Try again in ${retryAfter} s.`,
    retryAfter,
  });
}
