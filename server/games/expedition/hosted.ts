import { DUNGEONS, THEMES } from "../../../shared/games/expedition/dungeons.ts";
import { expedition } from "../../../shared/games/expedition/game.ts";
import { Dungeons } from "../../../shared/protocol/dungeons.ts";
import { answers, type Routes } from "../../http/routing.ts";
import { workshopRoutes } from "../../workshop/routes.ts";
import type { HostedGame } from "../hosting.ts";
import { prepareDungeon } from "./preparing.ts";
import { settleExpedition } from "./settling.ts";
import { stockRooms } from "./stocking.ts";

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
