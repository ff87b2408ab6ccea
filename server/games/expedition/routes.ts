import { DUNGEONS, THEMES } from "../../../shared/games/expedition/content/dungeons.ts";
import {
  deedOf,
  NEW_CAREER,
  TITLES,
  type Career,
} from "../../../shared/games/expedition/content/titles.ts";
import { expedition } from "../../../shared/games/expedition/game.ts";
import { Titles } from "../../../shared/games/expedition/protocol/titles.ts";
import { readProfile } from "../../players/repository.ts";
import { readMemory } from "../../sessions/storage/memories.ts";
import { Dungeons } from "../../../shared/games/expedition/protocol/dungeons.ts";
import { ID_PARAMS, responses, type Routes } from "../../platform/http/routing.ts";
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

  app.get(
    "/players/:id/titles",
    {
      schema: {
        tags: ["Players"],
        operationId: "listTitles",
        summary: "See a player's titles",
        description:
          "Those that they have earned over many expeditions, and how near the rest are.",
        params: ID_PARAMS,
        response: responses({ 200: Titles }),
      },
    },
    ({ params: { id } }) =>
      services.store.read(async (db) => {
        await readProfile(db, id);
        const career = ((await readMemory(db, expedition, id)) as Career | undefined) ?? NEW_CAREER;
        const titles = TITLES.map((title) => ({
          name: title.name,
          deed: deedOf(title),
          earned: career.titles.includes(title.name),
          done: Math.min(title.figure(career), title.needs),
          needs: title.needs,
        }));
        return { worn: career.titles.at(-1), titles };
      }),
  );
};
