import { z } from "zod";
import * as Admin from "../../shared/protocol/admin.ts";
import { Transfer } from "../../shared/protocol/player.ts";
import { ID_PARAMS, responses, TOKEN_NEEDED, type Routes } from "../platform/http/routing.ts";
import { requireAdmin } from "../players/identify.ts";
import type { Backend } from "../plugins/plugin.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { listPlayers, readManaged } from "./player-list.ts";
import { addPlayers, changePlayer, giveLoginCode, resetPassword } from "./players.ts";

const admins = { tags: ["Admins"], security: TOKEN_NEEDED };
const params = ID_PARAMS;

export const adminPlayerRoutes: Routes<{ services: Services; backends: Backend[] }> = async (
  app,
  { services, backends },
) => {
  const { store } = services;

  app.get(
    "/admin/players",
    {
      schema: {
        ...admins,
        operationId: "adminListPlayers",
        summary: "List or search all the players",
        description: "Guests and banned players too, the newest first.",
        querystring: Admin.PlayersQuery,
        response: responses({ 200: Admin.ManagedPlayers }),
      },
    },
    ({ query }) => store.read((db) => listPlayers(db, query)),
  );

  app.post(
    "/admin/players",
    {
      schema: {
        ...admins,
        operationId: "adminAddPlayers",
        summary: "Make players, each with a login code",
        description: "They are guests until they set a password. It works whatever `SIGNUP` is.",
        body: Admin.NewPlayers,
        response: responses({ 201: Admin.LoginCodes }),
      },
    },
    async ({ player, body }, reply) =>
      reply.code(201).send(await addPlayers(services, requireAdmin(player), body)),
  );

  app.patch(
    "/admin/players/:id",
    {
      schema: {
        ...admins,
        operationId: "adminChangePlayer",
        summary: "Rename, lock or ban a player, clear their portrait, or make them an admin",
        description:
          "A ban ends their tokens and sockets at once, and takes them off boards and lists until it is lifted.",
        params,
        body: Admin.PlayerChange,
        response: responses({ 200: Admin.ManagedPlayer }),
      },
    },
    async ({ player, params: { id }, body }) => {
      await changePlayer(services, backends, requireAdmin(player), id, body);
      return store.read((db) => readManaged(db, id));
    },
  );

  app.post(
    "/admin/players/:id/code",
    {
      schema: {
        ...admins,
        operationId: "adminGiveLoginCode",
        summary: "Make a one-time login code for a player or a guest",
        description:
          "It is for `POST /login`, lasts a week, and replaces any earlier code. The player is told.",
        params,
        response: responses({ 201: Transfer }),
      },
    },
    async ({ player, params }, reply) =>
      reply.code(201).send(await giveLoginCode(services, requireAdmin(player), params.id)),
  );

  app.post(
    "/admin/players/:id/password",
    {
      config: { allowance: "newPassword" },
      schema: {
        ...admins,
        operationId: "adminResetPassword",
        summary: "Give a player a new random password",
        description: "They are logged out everywhere.",
        params,
        response: responses({ 201: z.object({ password: z.string() }) }),
      },
    },
    async ({ player, params }, reply) => {
      const password = await resetPassword(services, requireAdmin(player), params.id);
      return reply.code(201).send({ password });
    },
  );
};
