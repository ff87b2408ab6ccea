import { z } from "zod";
import {
  BoardQuery,
  DailyStanding,
  History,
  Leaderboard,
  PlayerRecord,
  RunPage,
  SharedResult,
} from "../../shared/protocol/history.ts";
import { Paging } from "../../shared/protocol/requests.ts";
import { findChapter, findGame } from "../sessions/model/games.ts";
import {
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../platform/http/routing.ts";
import { requirePlayer } from "../players/identify.ts";
import { readProfile } from "../players/repository.ts";
import { readDailyStanding } from "./daily-standing.ts";
import { readBoard } from "./leaderboards.ts";
import { readHistory, readRecord, readRuns } from "./runs.ts";
import { readResult, shareResult } from "./shared-results.ts";
import type { Services } from "../sessions/runtime/services.ts";

const tags = ["History"];
const params = ID_PARAMS;
const result = { tags, params, response: responses({ 200: SharedResult }) };

export const historyRoutes: Routes<Services> = async (app, services) => {
  const { store, games } = services;

  app.get(
    "/me/history",
    {
      schema: {
        tags,
        operationId: "getHistory",
        summary: "Your record, runs and happenings",
        description: "Your latest 200 runs and 20 happenings, newest first.",
        security: TOKEN_NEEDED,
        response: responses({ 200: History }),
      },
    },
    ({ player }) => store.read((db) => readHistory(db, requirePlayer(player).id)),
  );

  app.get(
    "/me/runs",
    {
      schema: {
        tags,
        operationId: "listRuns",
        summary: "Your finished games, a page at a time",
        description: "Newest first.",
        security: TOKEN_NEEDED,
        querystring: Paging,
        response: responses({ 200: RunPage }),
      },
    },
    ({ player, query }) => store.read((db) => readRuns(db, requirePlayer(player).id, query)),
  );

  app.get(
    "/daily/:game",
    {
      schema: {
        tags,
        operationId: "getDailyStanding",
        summary: "Whether you have a try at today's seed to resume, and whether it will count",
        description:
          "Ask before you open a daily game. Without a token it answers for a new guest.",
        security: TOKEN_OPTIONAL,
        params: z.object({ game: z.string() }),
        response: responses({ 200: DailyStanding }),
      },
    },
    ({ params, player }) =>
      store.read((db) => readDailyStanding(db, findGame(games, params.game).game.id, player)),
  );

  app.get(
    "/players/:id/record",
    {
      schema: {
        tags,
        operationId: "getRecord",
        summary: "A player's games played, won and best",
        description: "Games with a chosen seed are not counted.",
        params,
        response: responses({ 200: PlayerRecord }),
      },
    },
    ({ params }) => store.read(async (db) => readRecord(db, (await readProfile(db, params.id)).id)),
  );

  app.get(
    "/leaderboards/:game",
    {
      schema: {
        tags,
        operationId: "getLeaderboard",
        summary: "The best ranked scores, of all time or of one day's seed",
        description: "Each player has one entry: their best.",
        params: z.object({ game: z.string() }),
        querystring: BoardQuery,
        response: responses({ 200: Leaderboard }),
      },
    },
    ({ params, query }) => {
      const { game } = findGame(games, params.game);
      if (query.chapter) findChapter(game, query.chapter);
      return store.read((db) => readBoard(db, game.id, query));
    },
  );

  app.post(
    "/sessions/:id/share",
    {
      schema: {
        ...result,
        operationId: "shareResult",
        summary: "Let anyone with the link see this game's result",
        description: "It opens the result and not the story. It cannot be undone.",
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
        operationId: "getResult",
        summary: "Read the result of a shared or public game",
        description: "A daily game's score lines are held back until its day is over.",
        security: TOKEN_OPTIONAL,
      },
    },
    ({ params, player }) => readResult(services, params.id, player),
  );
};
