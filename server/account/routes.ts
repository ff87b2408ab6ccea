import { z } from "zod";
import { Login, NewPlayer, ProfileChange } from "../../shared/protocol/account.ts";
import { Profile, SignedIn, Transfer } from "../../shared/protocol/player.ts";
import { answers, DONE, TOKEN_NEEDED, type Routes } from "../platform/http/routing.ts";
import { deleteAccount, exportAccount } from "./export-delete.ts";
import { requirePlayer } from "../players/identify.ts";
import { logIn, logOut, offerTransfer } from "./logins.ts";
import { photoRoutes } from "./photos.ts";
import { loginOf } from "../players/repository.ts";
import { changeProfile, checkCurrentPassword, createPlayer, readProfile } from "./profile.ts";

const tags = ["Players"];
const own = { tags, security: TOKEN_NEEDED };
const response = answers({ 200: Profile });

export const playerRoutes: Routes = async (app, services) => {
  const { store } = services;
  await app.register(photoRoutes, services);

  app.post(
    "/players",
    {
      schema: {
        tags,
        summary: "Make a player; without a password, a guest",
        body: NewPlayer,
        response: answers({ 201: SignedIn }),
      },
    },
    async (request, reply) => {
      const { name, password } = request.body;
      await app.spend(request, password ? "costly" : "opening");
      return reply.code(201).send(await createPlayer(store, name, password));
    },
  );

  app.get(
    "/players/:id",
    {
      schema: {
        tags,
        summary: "Read a player's adventurer",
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
        summary: "Get a token with a password or a transfer code",
        body: Login,
        response: answers({ 200: SignedIn }),
      },
    },
    async (request) => {
      const { name, code } = request.body;
      const attempt = () => logIn(store, request.body);
      if (code !== undefined) return app.guess(request, ["code"], attempt);
      return app.guess(request, ["password", "login"], attempt, loginOf(name ?? ""));
    },
  );

  app.post(
    "/logout",
    {
      schema: {
        ...own,
        summary: "End this token",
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
    { schema: { ...own, summary: "Read your adventurer", response } },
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
        summary: "Change your name, portrait, traits or password",
        body: ProfileChange,
        response,
      },
    },
    async (request) => {
      const player = requirePlayer(request.player);
      const { password, currentPassword } = request.body;
      if (password) await app.spend(request, "costly");
      if (password && !player.guest) {
        const attempt = () => checkCurrentPassword(store, player, currentPassword);
        await app.guess(request, ["password"], attempt, loginOf(player.name));
      }
      return changeProfile(services, player, request.body);
    },
  );

  app.get(
    "/me/export",
    {
      config: { allowance: "costly" },
      schema: { ...own, summary: "Download all that is stored about you" },
    },
    ({ player }) => store.read((db) => exportAccount(db, requirePlayer(player))),
  );

  app.delete(
    "/me",
    {
      schema: {
        ...own,
        summary: "Delete your account, rooms, ratings and solo games",
        response: DONE,
      },
    },
    async ({ player }, reply) => {
      await deleteAccount(services, requirePlayer(player));
      return reply.code(204).send();
    },
  );

  app.post(
    "/me/transfer",
    {
      schema: {
        ...own,
        summary: "Get a one-time code for another device",
        response: answers({ 201: Transfer }),
      },
    },
    async ({ player }, reply) =>
      reply.code(201).send(await offerTransfer(store, requirePlayer(player))),
  );
};
