import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { ProblemBody } from "../../../shared/protocol/problem.ts";

/** One feature's routes, which are given what they depend on. */
export type Routes<Dependencies extends object = object> = FastifyPluginAsyncZod<
  Dependencies & Record<never, never>
>;

export const ID_PARAMS = z.object({ id: z.string() });
export const TOKEN_NEEDED = [{ token: [] }];
export const TOKEN_OPTIONAL: Record<string, string[]>[] = [{ token: [] }, {}];

declare module "fastify" {
  interface FastifySchema {
    /** For the API's description: the media types in which the route takes a raw file as its body. */
    rawBody?: readonly string[];
  }
}

const refusal = {
  description: "A refusal. Its `detail` says what was wrong and what to do.",
  content: { "application/problem+json": { schema: ProblemBody } },
};

/** A route's responses: its successes, and the problem that any route may answer with. */
export function responses<Successes extends object>(successes: Successes): Successes {
  return { ...successes, default: refusal };
}

/** The responses of a route that answers with a file, or with text that is not JSON. */
export function fileResponse(type: string, description: string): object {
  return responses({ 200: { description, content: { [type]: { schema: z.string() } } } });
}

export const DONE = responses({ 204: z.undefined().describe("Done.") });
