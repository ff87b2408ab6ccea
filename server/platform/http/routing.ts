import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { ProblemBody } from "../../../shared/protocol/problem.ts";
import type { Services } from "../../sessions/runtime/services.ts";

/** One feature's routes. */
export type Routes = FastifyPluginAsyncZod<Services>;

export const TOKEN_NEEDED = [{ token: [] }];
export const TOKEN_OPTIONAL: Record<string, string[]>[] = [{ token: [] }, {}];

const refusal = {
  description: "A refusal. Its `detail` says what was wrong and what to do.",
  content: { "application/problem+json": { schema: ProblemBody } },
};

/** A route's responses: its successes, and the problem that any route may answer with. */
export function answers<Successes extends object>(successes: Successes): Successes {
  return { ...successes, default: refusal };
}

export const DONE = answers({ 204: z.undefined().describe("Done.") });
