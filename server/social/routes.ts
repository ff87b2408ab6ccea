import { z } from "zod";
import { Invites, Seekers, SeekersQuery } from "../../shared/protocol/history.ts";
import { Paging } from "../../shared/protocol/requests.ts";
import {
  responses,
  DONE,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../platform/http/routing.ts";
import { requirePlayer } from "../players/identify.ts";
import { decline, invite, invitesFor } from "./invites.ts";
import { findSeekers } from "./seekers.ts";
import type { Services } from "../sessions/runtime/services.ts";

const tags = ["Finding a party"];
const own = { tags, security: TOKEN_NEEDED };
const params = z.object({ id: z.string().describe("A session's.") });

export const socialRoutes: Routes<Services> = async (app, services) => {
  const { store } = services;

  app.get(
    "/players",
    {
      config: { ignoresBadToken: true },
      schema: {
        tags,
        security: TOKEN_OPTIONAL,
        operationId: "findPlayers",
        summary: "Search the players who are looking for a party",
        description: "Only players who have set `looking` are ever listed, and never the caller.",
        querystring: SeekersQuery,
        response: responses({ 200: Seekers }),
      },
    },
    ({ query, player }) => store.read((db) => findSeekers(db, query, player?.id)),
  );

  app.post(
    "/sessions/:id/invite",
    {
      config: { allowance: "chat" },
      schema: {
        ...own,
        operationId: "invite",
        summary: "Invite one of them to your lobby",
        description: "It is refused for a player who is not listed, or has declined this lobby.",
        params,
        body: z
          .strictObject({ player: z.string().max(64).describe("A player's id.") })
          .meta({ examples: [{ player: "3f9a1c07b2d54e68a0c1" }] }),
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
        operationId: "listInvites",
        summary: "Your invitations. Accept one by joining with its code",
        description: "Only those to lobbies that still have a free seat.",
        querystring: Paging,
        response: responses({ 200: Invites }),
      },
    },
    ({ player, query }) =>
      store.read((db) => invitesFor(db, services.games, requirePlayer(player), query)),
  );

  app.delete(
    "/me/invites/:id",
    {
      schema: {
        ...own,
        operationId: "declineInvite",
        summary: "Decline an invitation",
        description: "That lobby cannot invite you again.",
        params,
        response: DONE,
      },
    },
    async ({ player, params }, reply) => {
      await store.write((db) => decline(db, requirePlayer(player), params.id));
      return reply.code(204).send();
    },
  );
};
