import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ZodType } from "zod";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { parse, parseJson } from "../parse.ts";
import { Problem } from "../problem.ts";

const PARTS: Record<string, string> = { body: "The body", querystring: "The query" };

/** People forget headers, so every body is read as JSON whatever its content type says. */
export function readBodiesAsJson(app: FastifyInstance): void {
  readBodiesWith(app, async (bytes) => parseJson(bytes, "The body"));
  app.addHook("onRoute", (route) => void (route.bodyLimit ??= LIMITS.bodySize));
  app.addHook("preValidation", async (request) => {
    refuseStrayQuery(request);
    if (request.body === undefined) request.body = {};
  });

  app.setValidatorCompiler<ZodType>(({ schema, httpPart = "" }) => (input) => {
    try {
      return { value: parse(schema, input, PARTS[httpPart] ?? "The request") };
    } catch (error) {
      return { error: error instanceof Error ? error : new Error(String(error)) };
    }
  });
  // Answers are checked by the compiler and the tests, and not again on the way out.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
}

/** Sets how every body is read by the routes of one plugin. */
export function readBodiesWith(
  app: FastifyInstance,
  read: (bytes: Buffer, type: string, request: FastifyRequest) => Promise<unknown>,
): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    "*",
    { parseAs: "buffer" },
    async (request: FastifyRequest, bytes: Buffer) =>
      read(bytes, request.headers["content-type"] ?? "", request),
  );
}

/** `POST /sessions?game=donjon` must not quietly open some other game. */
function refuseStrayQuery({ method, query, routeOptions, is404 }: FastifyRequest): void {
  if (method === "GET" || method === "HEAD" || is404 || routeOptions.schema?.querystring) return;
  if (Object.keys(query ?? {}).length === 0) return;
  const detail = "This route takes no query. Send its fields as JSON in the body.";
  throw new Problem(400, "invalid_request", detail);
}
