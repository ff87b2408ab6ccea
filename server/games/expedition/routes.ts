import { DUNGEONS, THEMES } from "../../../shared/games/expedition/content/dungeons.ts";
import { Dungeons } from "../../../shared/games/expedition/protocol/dungeons.ts";
import { responses, type Routes } from "../../platform/http/routing.ts";
import type { Services } from "../../sessions/runtime/services.ts";
import { roomRoutes } from "./rooms/routes.ts";

export const expeditionRoutes: Routes<Services> = async (app, services) => {
  await app.register(roomRoutes, services);

  const themes = Array.from(THEMES, ([tag, title]) => ({ tag, title }));
  app.get(
    "/dungeons",
    {
      schema: {
        tags: ["Games"],
        operationId: "listDungeons",
        summary: "List the pre-made dungeons and the themes",
        description: "For an expedition's `dungeon` and `tag` options.",
        response: responses({ 200: Dungeons }),
      },
    },
    async () => ({ dungeons: DUNGEONS, themes }),
  );
};
