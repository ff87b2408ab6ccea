import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { Deletion, NewPlayer, ProfileChange } from "../../shared/protocol/account.ts";
import { Profile, SignedIn } from "../../shared/protocol/player.ts";
import { ServerRules } from "../../shared/protocol/server.ts";
import { address } from "../platform/http/allowances.ts";
import {
  DONE,
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../platform/http/routing.ts";
import { sendJsonStream } from "../platform/http/json-stream.ts";
import type { Backend } from "../plugins/plugin.ts";
import { deleteAccount, deleteGame } from "./delete.ts";
import { exportAccount } from "./export.ts";
import { requirePlayer } from "../players/identify.ts";
import { refuseAdminsName } from "../players/names.ts";
import { checkSignup, logSignup, whoIs } from "../players/signup.ts";
import { rememberDevice } from "./devices.ts";
import { loginRoutes } from "./login-routes.ts";
import { photoRoutes } from "./photos.ts";
import { changeProfile, checkCurrentPassword, createPlayer } from "./profile.ts";
import { readProfile, type Player } from "../players/repository.ts";
import type { Services } from "../sessions/runtime/services.ts";

const tags = ["Players"];
const own = { tags, security: TOKEN_NEEDED };
const response = responses({ 200: Profile });

interface Dependencies {
  services: Services;
  backends: Backend[];
  /** Enters a player whom an admin has made in the admins' record. */
  recordAdded: (admin: Player, added: Player) => Promise<void>;
}

export const accountRoutes: Routes<Dependencies> = async (
  app,
  { services, backends, recordAdded },
) => {
  const { store, log } = services;
  await app.register(photoRoutes, services);
  await app.register(loginRoutes, services);

  /** Checks a player's own password. A wrong one counts against them as it would at a login. */
  function guessPassword(request: FastifyRequest, player: Player, tried: string | undefined) {
    const attempt = () => checkCurrentPassword(store, player, tried);
    return app.guess(request, ["devicePassword"], attempt, { name: player.id, device: "token" });
  }

  app.get(
    "/server",
    {
      config: { forStrangers: true },
      schema: {
        tags,
        operationId: "getServerRules",
        summary: "How players sign up here, and whether chat and uploads are on",
        description: "It needs no token on any server.",
        response: responses({ 200: ServerRules }),
      },
    },
    async () => {
      const { SIGNUP, CHAT, PORTRAITS } = services.config;
      return { signup: SIGNUP, chat: CHAT === "on", portraits: PORTRAITS === "on" };
    },
  );

  app.post(
    "/players",
    {
      config: { forStrangers: true, ignoresBadToken: true },
      schema: {
        tags,
        security: TOKEN_OPTIONAL,
        operationId: "createPlayer",
        summary: "Make a player; without a password, a guest",
        description:
          "Answers with a token. A name with a password is unique. Where `SIGNUP` is `closed`, it needs an admin's token.",
        body: NewPlayer,
        response: responses({ 201: SignedIn }),
      },
    },
    async (request, reply) => {
      const { password, signupCode } = request.body;
      const admin = request.player?.admin ? request.player : undefined;
      if (!admin) await checkSignup(request, services.config, signupCode);
      await app.spend(request, password ? "newPassword" : "opening");
      await refuseAdminsName(services, undefined, request.body.name);
      const player = await createPlayer(store, request.body, address(request));
      logSignup(request, player);
      if (admin) await recordAdded(admin, player);
      else if (password) await rememberDevice(services, reply, player.id);
      return reply.code(201).send(player);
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
        params: ID_PARAMS,
        response,
      },
    },
    ({ params }) => store.read((db) => readProfile(db, params.id)),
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
    async (request, reply) => {
      const player = requirePlayer(request.player);
      const { password, currentPassword } = request.body;
      if (password) await app.spend(request, "newPassword");
      if (password && !player.guest) await guessPassword(request, player, currentPassword);
      await refuseAdminsName(services, player, request.body.name);
      const profile = await changeProfile(services, player, request.body);
      if (profile.name !== player.name) log.info(whoIs(request, profile), "name changed");
      if (!password) return profile;
      log.info(whoIs(request, profile), "password set");
      await rememberDevice(services, reply, player.id);
      return profile;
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
    async ({ player }, reply) => {
      const account = await store.read((db) => exportAccount(db, backends, requirePlayer(player)));
      return sendJsonStream(reply, account);
    },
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
      log.info({ player: player.id, address: request.ip }, "account deleted");
      return reply.code(204).send();
    },
  );

  app.delete(
    "/me/sessions/:id",
    {
      schema: {
        ...own,
        operationId: "deleteMySession",
        summary: "Delete a game that has ended, to free its room",
        description:
          "Its run leaves your history, and your best scores stay. A game that you shared with others stays theirs.",
        params: ID_PARAMS,
        response: DONE,
      },
    },
    async ({ player, params }, reply) => {
      await deleteGame(services, requirePlayer(player), params.id);
      return reply.code(204).send();
    },
  );
};
