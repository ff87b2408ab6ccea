import { z } from "zod";
import { GameCard } from "../../shared/protocol/session.ts";
import { answers, type Routes } from "../platform/http/routing.ts";

export const gameRoutes: Routes = async (app, services) => {
  const { games } = services;
  for (const { routes } of games) if (routes) await app.register(routes, services);

  const cards = games.map(({ id, title, blurb, seats, cast, options = z.strictObject({}) }) => ({
    id,
    title,
    blurb,
    seats,
    options: z.toJSONSchema(options, { io: "input" }),
    bots: cast !== undefined,
  }));

  app.get(
    "/games",
    {
      schema: {
        tags: ["Games"],
        summary: "List the games",
        response: answers({ 200: z.object({ games: z.array(GameCard) }) }),
      },
    },
    async () => ({ games: cards }),
  );
};
