import { DUNGEONS, THEMES } from "../../../shared/games/expedition/content/dungeons.ts";
import { expedition } from "../../../shared/games/expedition/game.ts";
import { Dungeons } from "../../../shared/games/expedition/protocol/dungeons.ts";
import { answers, type Routes } from "../../platform/http/routing.ts";
import { workshopRoutes } from "./rooms/routes.ts";
import type { HostedGame } from "../../plugins/plugin.ts";
import { prepareDungeon } from "./draw-dungeon.ts";
import { settleExpedition } from "./record-outcomes.ts";
import { stockRooms } from "./rooms/seed-rooms.ts";

const routes: Routes = async (app, services) => {
  await app.register(workshopRoutes, services);

  const themes = Array.from(THEMES, ([tag, title]) => ({ tag, title }));
  app.get(
    "/dungeons",
    {
      schema: {
        tags: ["Games"],
        summary: "List the pre-made dungeons and the themes",
        response: answers({ 200: Dungeons }),
      },
    },
    async () => ({ dungeons: DUNGEONS, themes }),
  );
};

export const hostedExpedition: HostedGame = {
  ...expedition,
  stock: stockRooms,
  prepare: prepareDungeon,
  settle: settleExpedition,
  routes,
};
