import { z } from "zod";
import type { Seat } from "../../../shared/engine/game.ts";
import { heardBy } from "../../../shared/engine/table.ts";
import { Chat, Join, LobbyChange, SeatOrder } from "../../../shared/protocol/party.ts";
import { Snapshot, Welcome } from "../../../shared/protocol/session.ts";
import {
  answers,
  DONE,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../../platform/http/routing.ts";
import { requirePlayer } from "../../players/identify.ts";
import type { Player } from "../../players/repository.ts";
import { seatOf } from "../model/access.ts";
import type { Draft } from "../model/draft.ts";
import type { LiveSession } from "../runtime/registry.ts";
import { snapshotOf } from "../model/snapshot.ts";
import { playAgain } from "../commands/rematch.ts";
import { chat } from "../commands/chat.ts";
import { changeLobby, obeyOrder } from "../commands/host.ts";
import { findParty, joinParty } from "../commands/join.ts";
import { leave } from "../commands/leave.ts";

const tags = ["Parties"];
const seated = { tags, params: z.object({ id: z.string() }), security: TOKEN_NEEDED };
const response = answers({ 200: Snapshot });

export const partyRoutes: Routes = async (app, services) => {
  /** Lets a seated caller change the session, and answers with the events of that change. */
  function amend(
    { params, player }: { params: { id: string }; player: Player | undefined },
    edit: (draft: Draft, seat: Seat, live: LiveSession) => unknown,
  ): Promise<Snapshot> {
    return services.live.visit(params.id, async (live) => {
      const draft = live.draft();
      await edit(draft, seatOf(live.session, player), live);
      await live.commit(draft);

      live.see(player);
      const seat = seatOf(live.session, player);
      return snapshotOf(live, seat, heardBy(seat, draft.told));
    });
  }

  app.post(
    "/sessions/join",
    {
      schema: {
        tags,
        summary: "Join a party by its code, or come back to it",
        description: "Without a token it also makes a guest, and returns `token`.",
        security: TOKEN_OPTIONAL,
        body: Join,
        response: answers({ 200: Welcome }),
      },
    },
    async (request) => {
      const id = await app.guess(request, ["code"], () => findParty(services, request.body));
      return joinParty(services, id, request.player, request.body.name);
    },
  );

  app.post(
    "/sessions/:id/chat",
    { schema: { ...seated, summary: "Say something; it costs no turn", body: Chat, response } },
    async (request) => {
      requirePlayer(request.player);
      await app.spend(request, "chat");
      return amend(request, (draft, seat) => chat(draft, seat, request.body.text));
    },
  );

  app.post(
    "/sessions/:id/party",
    {
      schema: {
        ...seated,
        summary: "Kick, mute or unmute a player, or hand over the party",
        description:
          "For the host. Anyone may make themselves `host` if the host has been gone for `TURN_SECONDS`.",
        body: SeatOrder,
        response,
      },
    },
    (request) => amend(request, (draft, seat, live) => obeyOrder(live, draft, seat, request.body)),
  );

  app.patch(
    "/sessions/:id",
    {
      schema: {
        ...seated,
        summary: "Change a lobby's options or visibility",
        body: LobbyChange,
        response,
      },
    },
    (request) =>
      amend(request, (draft, seat) => changeLobby(services.store, draft, seat, request.body)),
  );

  app.post(
    "/sessions/:id/again",
    {
      schema: {
        ...seated,
        summary: "Play again with the same party; answers with the new session",
        response,
      },
    },
    async (request) => {
      await app.spend(request, "opening");
      return playAgain(services, request.params.id, requirePlayer(request.player));
    },
  );

  app.delete(
    "/sessions/:id",
    {
      schema: {
        ...seated,
        summary: "Leave a game",
        description:
          "A bot keeps your seat until you join again. The last player to leave abandons the game.",
        response: DONE,
      },
    },
    async ({ params, player }, reply) => {
      await services.live.visit(params.id, async (live) => {
        const draft = live.draft();
        leave(draft, seatOf(live.session, player));
        if (draft.told.length > 0) await live.commit(draft);
      });
      return reply.code(204).send();
    },
  );
};
