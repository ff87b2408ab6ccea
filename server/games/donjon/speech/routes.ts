import { z } from "zod";
import { LIMITS } from "../../../../shared/protocol/limits.ts";
import { typed } from "../../../../shared/protocol/requests.ts";
import { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { address } from "../../../platform/http/rate-limits.ts";
import { answers, type Routes } from "../../../platform/http/routing.ts";

export const listenerRoutes: Routes = async (app, { listener }) => {
  app.post(
    "/listen",
    {
      config: { allowance: "speech" },
      schema: {
        tags: ["Games"],
        summary: "Hear a line as a monster would",
        body: z.strictObject({ text: typed(LIMITS.textLength) }),
        response: answers({ 200: Judgment }),
      },
    },
    (request) => listener.hear(request.body.text, address(request)),
  );
};
