import { Login } from "../../shared/protocol/account.ts";
import { SignedIn, Transfer } from "../../shared/protocol/player.ts";
import { DONE, responses, TOKEN_NEEDED, type Routes } from "../platform/http/routing.ts";
import { requirePlayer } from "../players/identify.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { rememberDevice } from "./devices.ts";
import { logIn, logOut } from "./login.ts";
import { saveLoginCode, withdrawLoginCode } from "./login-codes.ts";

const tags = ["Players"];
const own = { tags, security: TOKEN_NEEDED };

export const loginRoutes: Routes<Services> = async (app, services) => {
  const { store } = services;

  app.post(
    "/login",
    {
      config: { forStrangers: true },
      schema: {
        tags,
        operationId: "logIn",
        summary: "Get a token with a password or a transfer code",
        description:
          "Tokens on other devices stay good. It sets a cookie, which gives this device its own allowance of wrong passwords.",
        body: Login,
        response: responses({ 200: SignedIn }),
      },
    },
    async (request, reply) => {
      const player = await logIn(services, request, request.body);
      if (!player.guest) await rememberDevice(services, reply, player.id);
      return player;
    },
  );

  app.post(
    "/logout",
    {
      schema: {
        ...own,
        operationId: "logOut",
        summary: "End this token",
        description: "Its sockets are closed too. A guest cannot come back afterwards.",
        response: DONE,
      },
    },
    async ({ player }, reply) => {
      await logOut(services, requirePlayer(player));
      return reply.code(204).send();
    },
  );

  app.post(
    "/me/transfer",
    {
      schema: {
        ...own,
        operationId: "createTransfer",
        summary: "Get a one-time code for another device",
        description: "It works once, for ten minutes, and replaces any earlier code.",
        response: responses({ 201: Transfer }),
      },
    },
    async ({ player }, reply) => {
      const { id } = requirePlayer(player);
      return reply.code(201).send(await store.write((db) => saveLoginCode(db, id, "transfer")));
    },
  );

  app.delete(
    "/me/transfer",
    {
      schema: {
        ...own,
        operationId: "withdrawTransfer",
        summary: "Stop an unused code from working",
        description: "For someone who is leaving a shared computer.",
        response: DONE,
      },
    },
    async ({ player }, reply) => {
      const { id } = requirePlayer(player);
      await store.write((db) => withdrawLoginCode(db, id));
      return reply.code(204).send();
    },
  );
};
