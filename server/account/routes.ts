import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { Deletion, Login, NewPlayer, ProfileChange } from "../../shared/protocol/account.ts";
import { Profile, SignedIn, Transfer } from "../../shared/protocol/player.ts";
import { nameKey } from "../../shared/text/names.ts";
import { responses, DONE, TOKEN_NEEDED, type Routes } from "../platform/http/routing.ts";
import type { Backend } from "../plugins/plugin.ts";
import { deleteAccount } from "./delete.ts";
import { exportAccount } from "./export.ts";
import { requirePlayer } from "../players/identify.ts";
import { logIn, logOut, offerTransfer, withdrawTransfer } from "./login.ts";
import type { Player } from "../players/repository.ts";
import { photoRoutes } from "./photos.ts";
import { changeProfile, checkCurrentPassword, createPlayer } from "./profile.ts";
import { readProfile } from "../players/repository.ts";
import type { Services } from "../sessions/runtime/services.ts";

const tags = ["Players"];
const own = { tags, security: TOKEN_NEEDED };
const response = responses({ 200: Profile });

export const accountRoutes: Routes<{ services: Services; backends: Backend[] }> = async (
  app,
  { services, backends },
) => {
  const { store } = services;
  await app.register(photoRoutes, services);

  /** Checks a player's own password. A wrong one counts against them as it would at a login. */
  function guessPassword(request: FastifyRequest, player: Player, tried: string | undefined) {
    const attempt = () => checkCurrentPassword(store, player, tried);
    return app.guess(request, ["devicePassword"], attempt, { name: player.id, device: "token" });
  }

  app.post(
    "/players",
    {
      schema: {
        tags,
        operationId: "createPlayer",
        summary: "Make a player; without a password, a guest",
        description: "Answers with a token. A name with a password is unique.",
        body: NewPlayer,
        response: responses({ 201: SignedIn }),
      },
    },
    async (request, reply) => {
      const { name, password } = request.body;
      await app.spend(request, password ? "newPassword" : "opening");
      return reply.code(201).send(await createPlayer(store, name, password));
    },
  );

  app.get(
    "/players/:id",
    {
      schema: {
        tags,
        operationId: "getPlayer",
        summary: "Read a player's adventurer",
        description: "Anyone may read it.",
        params: z.object({ id: z.string() }),
        response,
      },
    },
    ({ params }) => store.read((db) => readProfile(db, params.id)),
  );

  app.post(
    "/login",
    {
      schema: {
        tags,
        operationId: "logIn",
        summary: "Get a token with a password or a transfer code",
        description: "Tokens on other devices stay good.",
        body: Login,
        response: responses({ 200: SignedIn }),
      },
    },
    async (request) => {
      const { name, code } = request.body;
      const attempt = () => logIn(store, request.body);
      if (code !== undefined) return app.guess(request, ["code"], attempt);
      return app.guess(request, ["password", "login"], attempt, { name: nameKey(name ?? "") });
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

  app.get(
    "/me",
    {
      schema: {
        ...own,
        operationId: "getMe",
        summary: "Read your adventurer",
        description: "The player whose token this is.",
        response,
      },
    },
    async ({ player }) => {
      const { id } = requirePlayer(player);
      return store.read((db) => readProfile(db, id));
    },
  );

  app.patch(
    "/me",
    {
      schema: {
        ...own,
        operationId: "changeMe",
        summary: "Change your name, portrait, traits or password",
        description:
          "What is left out stays as it is. Replacing a password ends your other tokens.",
        body: ProfileChange,
        response,
      },
    },
    async (request) => {
      const player = requirePlayer(request.player);
      const { password, currentPassword } = request.body;
      if (password) await app.spend(request, "newPassword");
      if (password && !player.guest) await guessPassword(request, player, currentPassword);
      return changeProfile(services, player, request.body);
    },
  );

  app.get(
    "/me/export",
    {
      config: { allowance: "costly" },
      schema: {
        ...own,
        operationId: "exportMe",
        summary: "Download all that is stored about you",
        description:
          "Your profile, runs, games' memories, the story of each session as you heard it, and whatever each game adds, such as your rooms.",
        response: responses({ 200: z.looseObject({ profile: Profile }) }),
      },
    },
    ({ player }) => store.read((db) => exportAccount(db, backends, requirePlayer(player))),
  );

  app.delete(
    "/me",
    {
      schema: {
        ...own,
        operationId: "deleteMe",
        summary: "Delete your account, rooms, ratings and solo games",
        description: "It cannot be undone. A game that you shared with others stays theirs.",
        body: Deletion,
        response: DONE,
      },
    },
    async (request, reply) => {
      const player = requirePlayer(request.player);
      const { password } = request.body;
      if (password !== undefined) await guessPassword(request, player, password);
      await deleteAccount(services, backends, player);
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
    async ({ player }, reply) =>
      reply.code(201).send(await offerTransfer(store, requirePlayer(player))),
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
      await withdrawTransfer(store, requirePlayer(player));
      return reply.code(204).send();
    },
  );
};
