import { z } from "zod";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import { decodeText } from "../decode-text.ts";
import { readBodiesWith } from "./bodies.ts";
import { answers, type Routes } from "./routing.ts";

/** Lets an editor in a browser open a file in any encoding that the server reads. */
export const textRoute: Routes = async (app) => {
  readBodiesWith(app, async (bytes) => decodeText(bytes));

  app.post(
    "/text",
    {
      bodyLimit: LIMITS.fileSize,
      config: { allowance: "workshop" },
      schema: {
        tags: ["Operations"],
        summary: "Turn a file's bytes into text",
        response: answers({ 200: z.object({ text: z.string() }) }),
      },
    },
    async ({ body }) => ({ text: typeof body === "string" ? body : "" }),
  );
};
