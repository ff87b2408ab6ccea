import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ZodType } from "zod";
import { parse, parseJson } from "../parsing.ts";

const PARTS: Record<string, string> = { body: "The body", querystring: "The query" };

/** People forget headers, so every body is read as JSON whatever its content type says. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    "*",
    { parseAs: "buffer" },
    async (_request: FastifyRequest, bytes: Buffer) => parseJson(bytes, "The body"),
  );
  app.addHook("preValidation", async (request) => {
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
