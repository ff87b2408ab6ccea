import { z } from "zod";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { readBodiesWith } from "./bodies.ts";
import { responses, type Routes } from "./routing.ts";
import { decodeUpload } from "./uploads.ts";

/** Lets an editor in a browser open a file in any encoding that the server reads. */
export const textRoute: Routes = async (app) => {
  readBodiesWith(app, (bytes, _type, request) => decodeUpload(request, bytes));

  app.post(
    "/text",
    {
      bodyLimit: LIMITS.fileSize,
      config: { allowance: "uploads" },
      schema: {
        tags: ["Operations"],
        operationId: "decodeText",
        summary: "Turn a file's bytes into text",
        description: "Reads UTF-8, UTF-16 or Windows-1252, as the routes that take files do.",
        rawBody: ["application/octet-stream"],
        response: responses({ 200: z.object({ text: z.string() }) }),
      },
    },
    async ({ body }) => ({ text: typeof body === "string" ? body : "" }),
  );
};
