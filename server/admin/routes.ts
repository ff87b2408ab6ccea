import * as Admin from "../../shared/protocol/admin.ts";
import { SignedIn } from "../../shared/protocol/player.ts";
import { Paging } from "../../shared/protocol/requests.ts";
import { rememberDevice } from "../account/devices.ts";
import {
  DONE,
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../platform/http/routing.ts";
import { requireAdmin } from "../players/identify.ts";
import type { Backend } from "../plugins/plugin.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { checkSetupKey, makeFirstAdmin } from "./first-admin.ts";
import { adminPlayerRoutes } from "./player-routes.ts";
import { readRecord } from "./record.ts";
import { reportRoutes } from "./report-routes.ts";
import { closeGame, listGamesInPlay, readChat, removeLine } from "./sessions.ts";

const admins = { tags: ["Admins"], security: TOKEN_NEEDED };
const params = ID_PARAMS;

export const adminRoutes: Routes<{ services: Services; backends: Backend[] }> = async (
  app,
  { services, backends },
) => {
  const { store } = services;
  await app.register(adminPlayerRoutes, { services, backends });
  await app.register(reportRoutes, services);

  app.post(
    "/setup",
    {
      config: { forStrangers: true, ignoresBadToken: true },
      schema: {
        tags: ["Players"],
        operationId: "makeFirstAdmin",
        summary: "Become the first admin",
        description:
          "It needs the key from the link that `guildhall serve` prints while there is no admin. It answers with a token.",
        security: TOKEN_OPTIONAL,
        body: Admin.AdminSetup,
        response: responses({ 201: SignedIn }),
      },
    },
    async (request, reply) => {
      await app.guess(request, ["code"], () =>
        store.read((db) => checkSetupKey(db, request.body.key)),
      );
      await app.spend(request, "newPassword");
      const admin = await makeFirstAdmin(services, request.player, request.body);
      await rememberDevice(services, reply, admin.id);
      return reply.code(201).send(admin);
    },
  );

  app.get(
    "/admin/sessions",
    {
      schema: {
        ...admins,
        operationId: "adminListSessions",
        summary: "List the games in play",
        description: "Lobbies and private games too, the most lately played first.",
        querystring: Admin.ManagedSessionsQuery,
        response: responses({ 200: Admin.ManagedSessions }),
      },
    },
    ({ query }) => listGamesInPlay(services, query),
  );

  app.delete(
    "/admin/sessions/:id",
    {
      schema: {
        ...admins,
        operationId: "adminCloseSession",
        summary: "Close a game",
        description: "It ends as abandoned, and its players are told.",
        params,
        response: DONE,
      },
    },
    async ({ player, params }, reply) => {
      await closeGame(services, requireAdmin(player), params.id);
      return reply.code(204).send();
    },
  );

  app.get(
    "/admin/sessions/:id/chat",
    {
      schema: {
        ...admins,
        operationId: "adminReadChat",
        summary: "Read a game's chat, the latest first",
        description:
          "A private game's opens only while a report from one of its players waits, and the reading is recorded.",
        params,
        querystring: Paging,
        response: responses({ 200: Admin.ChatLines }),
      },
    },
    ({ player, params, query }) => readChat(services, requireAdmin(player), params.id, query),
  );

  app.delete(
    "/admin/sessions/:id/chat/:seq",
    {
      schema: {
        ...admins,
        operationId: "adminRemoveLine",
        summary: "Remove a line of chat",
        description: "Its words are erased, and a marker keeps its place.",
        params: Admin.LineParams,
        response: DONE,
      },
    },
    async ({ player, params }, reply) => {
      await removeLine(services, requireAdmin(player), params.id, params.seq);
      return reply.code(204).send();
    },
  );

  app.get(
    "/admin/log",
    {
      schema: {
        ...admins,
        operationId: "adminReadLog",
        summary: "Who did what, as an admin",
        description: "The latest first. Commands and backups are in it too.",
        querystring: Paging,
        response: responses({ 200: Admin.AdminLog }),
      },
    },
    ({ query }) => store.read((db) => readRecord(db, query)),
  );
};
