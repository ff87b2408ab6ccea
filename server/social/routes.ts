import { z } from "zod";
import { Invites, Seekers, SeekersQuery } from "../../shared/protocol/history.ts";
import { answers, DONE, TOKEN_NEEDED, type Routes } from "../platform/http/routing.ts";
import { requirePlayer } from "../players/identify.ts";
import { decline, invite, invitesFor } from "./invites.ts";
import { findSeekers } from "./seekers.ts";

const tags = ["Finding a party"];
const own = { tags, security: TOKEN_NEEDED };
const params = z.object({ id: z.string().describe("A session's.") });

export const socialRoutes: Routes = async (app, services) => {
  const { store } = services;

  app.get(
    "/players",
    {
      schema: {
        tags,
        summary: "Search the players who are looking for a party",
        querystring: SeekersQuery,
        response: answers({ 200: Seekers }),
      },
    },
    ({ query }) => store.read((db) => findSeekers(db, query)),
  );

  app.post(
    "/sessions/:id/invite",
    {
      config: { allowance: "chat" },
      schema: {
        ...own,
        summary: "Invite one of them to your lobby",
        params,
        body: z.strictObject({ player: z.string().max(64) }),
        response: DONE,
      },
    },
    async ({ params, player, body }, reply) => {
      await invite(services, params.id, player, body.player);
      return reply.code(204).send();
    },
  );

  app.get(
    "/me/invites",
    {
      schema: {
        ...own,
        summary: "Your invitations. Accept one by joining with its code",
        response: answers({ 200: Invites }),
      },
    },
    ({ player }) => store.read((db) => invitesFor(db, requirePlayer(player))),
  );

  app.delete(
    "/me/invites/:id",
    { schema: { ...own, summary: "Decline an invitation", params, response: DONE } },
    async ({ player, params }, reply) => {
      await store.write((db) => decline(db, requirePlayer(player), params.id));
      return reply.code(204).send();
    },
  );
};
