import { z } from "zod";
import { LIMITS } from "../../../../shared/protocol/limits.ts";
import { typed } from "../../../../shared/protocol/requests.ts";
import { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { address } from "../../../platform/http/rate-limits.ts";
import { responses, type Routes } from "../../../platform/http/routing.ts";
import type { Listener } from "./listener.ts";

const LINES = { max: 3000, by: address, of: "lines for the listener from this address" };

export const listenerRoutes: Routes<{ listener: Listener }> = async (app, { listener }) => {
  app.post(
    "/listen",
    {
      config: { allowance: LINES },
      schema: {
        tags: ["Games"],
        operationId: "listen",
        summary: "Hear a line as a monster would",
        description: "Gives the chance of each speech act. It changes no game.",
        body: z
          .strictObject({ text: typed(LIMITS.textLength) })
          .meta({ examples: [{ text: "Let us pass." }] }),
        response: responses({ 200: Judgment }),
      },
    },
    (request) => listener.hear(request.body.text, address(request)),
  );
};
