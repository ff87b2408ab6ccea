import { z } from "zod";
import { NO_OPTIONS, type Game } from "../../shared/engine/game.ts";
import { GameCard } from "../../shared/protocol/session.ts";
import { responses, type Routes } from "../platform/http/routing.ts";
import type { Services } from "../sessions/runtime/services.ts";

export const gameRoutes: Routes<Services> = async (app, { games }) => {
  const cards = Array.from(games.values(), ({ game }) => cardOf(game));

  app.get(
    "/games",
    {
      config: { forStrangers: true },
      schema: {
        tags: ["Games"],
        operationId: "listGames",
        summary: "List the games",
        description: "Each with its seats, and the JSON Schema of its options.",
        response: responses({ 200: z.object({ games: z.array(GameCard) }) }),
      },
    },
    async () => ({ games: cards }),
  );
};

function cardOf({ id, title, blurb, seats, cast, chapters, options = NO_OPTIONS }: Game): GameCard {
  const schema = z.toJSONSchema(options, { io: "input", unrepresentable: "any" });
  return {
    id,
    title,
    blurb,
    seats,
    bots: cast !== undefined,
    options: schema,
    chapters: chapters && [...chapters],
  };
}
