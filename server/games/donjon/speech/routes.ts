import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { LIMITS } from "../../../../shared/protocol/limits.ts";
import { typed } from "../../../../shared/protocol/requests.ts";
import { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { address, caller } from "../../../platform/http/allowances.ts";
import { responses, TOKEN_OPTIONAL, type Routes } from "../../../platform/http/routing.ts";
import { isProblem } from "../../../platform/problem.ts";
import type { Listener } from "./listener.ts";

const LINES = { max: 3000, by: address, of: "lines for the listener from this address" };
/** Anyone can make guests, so an address has a limit too. */
const JEV_LINES = {
  max: 20,
  by: caller,
  of: "lines for Jev",
  within: { max: 60, by: address, of: "lines for Jev from this address" },
};

export const listenerRoutes: Routes<{ listener: Listener }> = async (app, { listener }) => {
  app.post(
    "/listen",
    {
      config: { allowance: LINES, ignoresBadToken: true },
      schema: {
        tags: ["Games"],
        operationId: "listen",
        summary: "Hear a line as a monster would",
        description:
          "Gives the chance of each speech act, the intent, and any sum, share or promise that the line names. It changes no game. Only a few lines a minute, sent with a token, go to Jev.",
        security: TOKEN_OPTIONAL,
        body: z
          .strictObject({ text: typed(LIMITS.textLength) })
          .meta({ examples: [{ text: "Let us pass." }] }),
        response: responses({ 200: Judgment }),
      },
    },
    async (request) =>
      listener.hear(request.body.text, address(request), { byJev: await mayAskJev(request) }),
  );
};

async function mayAskJev(request: FastifyRequest): Promise<boolean> {
  if (!request.player) return false;
  try {
    await request.server.spend(request, JEV_LINES);
    return true;
  } catch (error) {
    if (isProblem(error, "rate_limited")) return false;
    throw error;
  }
}
