import { z } from "zod";
import {
  BoardQuery,
  History,
  Leaderboard,
  PlayerRecord,
  SharedResult,
} from "../../shared/protocol/history.ts";
import { findGame } from "../plugins/plugin.ts";
import { answers, TOKEN_NEEDED, TOKEN_OPTIONAL, type Routes } from "../platform/http/routing.ts";
import { requirePlayer } from "../players/identify.ts";
import { readProfile } from "../account/profile.ts";
import { readBoard } from "./leaderboards.ts";
import { readHistory, readRecord } from "./runs.ts";
import { readResult, shareResult } from "./shared-results.ts";

const tags = ["History"];
const params = z.object({ id: z.string() });
const result = { tags, params, response: answers({ 200: SharedResult }) };

export const historyRoutes: Routes = async (app, services) => {
  const { store, games } = services;

  app.get(
    "/me/history",
    {
      schema: {
        tags,
        summary: "Your record, runs and happenings",
        security: TOKEN_NEEDED,
        response: answers({ 200: History }),
      },
    },
    ({ player }) => store.read((db) => readHistory(db, requirePlayer(player).id)),
  );

  app.get(
    "/players/:id/record",
    {
      schema: {
        tags,
        summary: "A player's games played, won and best",
        params,
        response: answers({ 200: PlayerRecord }),
      },
    },
    ({ params }) => store.read(async (db) => readRecord(db, (await readProfile(db, params.id)).id)),
  );

  app.get(
    "/leaderboards/:game",
    {
      schema: {
        tags,
        summary: "The best ranked scores, of all time or of one day's seed",
        params: z.object({ game: z.string() }),
        querystring: BoardQuery,
        response: answers({ 200: Leaderboard }),
      },
    },
    ({ params, query }) =>
      store.read((db) => readBoard(db, findGame(games, params.game).id, query)),
  );

  app.post(
    "/sessions/:id/share",
    {
      schema: {
        ...result,
        summary: "Let anyone with the link see this game's result",
        security: TOKEN_NEEDED,
      },
    },
    ({ params, player }) => shareResult(services, params.id, player),
  );

  app.get(
    "/sessions/:id/result",
    {
      schema: {
        ...result,
        summary: "Read the result of a shared or public game",
        security: TOKEN_OPTIONAL,
      },
    },
    ({ params, player }) => readResult(services, params.id, player),
  );
};
