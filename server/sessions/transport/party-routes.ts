import type { FastifyRequest } from "fastify";
import { z } from "zod";
import {
  Chat,
  Join,
  LobbyChange,
  PartyCard,
  Readmission,
  Rematch,
  SeatOrder,
} from "../../../shared/protocol/party.ts";
import { Code } from "../../../shared/protocol/requests.ts";
import { Snapshot, Welcome } from "../../../shared/protocol/session.ts";
import {
  DONE,
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../../platform/http/routing.ts";
import { codeAllowances } from "../../platform/http/allowances.ts";
import { Problem } from "../../platform/problem.ts";
import { logNewGuest, refuseIfSignupClosed } from "../../players/signup.ts";
import { requirePlayer } from "../../players/identify.ts";
import { refuseAdminsName } from "../../players/names.ts";
import { once, RETRY_HEADERS } from "../../players/once.ts";
import type { Player } from "../../players/repository.ts";
import type { Prepared } from "../model/games.ts";
import { changeSession, type Answer, type Change } from "../runtime/change.ts";
import { SlowResult } from "../runtime/slow-result.ts";
import { readParty } from "../queries/party.ts";
import { rematch } from "../commands/rematch.ts";
import { chat } from "../commands/chat.ts";
import { changeLobby, applySeatOrder, readmit } from "../commands/host.ts";
import { findSessionByCode, joinSession } from "../commands/join.ts";
import { leave } from "../commands/leave.ts";
import { screenRoutes } from "./screen-routes.ts";
import type { Services } from "../runtime/services.ts";

const tags = ["Parties"];
const seated = { tags, params: ID_PARAMS, security: TOKEN_NEEDED };
const response = responses({ 200: Snapshot });

export const partyRoutes: Routes<Services> = async (app, services) => {
  await app.register(screenRoutes, services);

  /** Lets a seated caller change the session. */
  function changeAsSeat(
    { params, player }: { params: { id: string }; player: Player | undefined },
    edit: Change["edit"],
    keep?: Change["keep"],
  ): Promise<Answer> {
    return changeSession(services, { id: params.id, player, needsSeat: true, edit, keep });
  }

  /** A party's code is an invitation to the server too, unless only admins make players. */
  function findParty(request: FastifyRequest, code: string): Promise<string> {
    if (!request.player) refuseIfSignupClosed(services.config);
    return app.guess(request, codeAllowances(request), () => findSessionByCode(services, code));
  }

  app.post(
    "/sessions/join",
    {
      config: { forStrangers: true },
      schema: {
        tags,
        operationId: "joinSession",
        summary: "Join a party by its code, or come back to it",
        description: "Without a token it also makes a guest, and returns `token`.",
        security: TOKEN_OPTIONAL,
        body: Join,
        response: responses({ 200: Welcome }),
      },
    },
    async (request) => {
      const id = await findParty(request, request.body.code);
      await refuseAdminsName(services, request.player, request.body.name);
      const welcome = await joinSession(services, id, request.player, request.body.name);
      await logNewGuest(request, services.store, welcome);
      return welcome;
    },
  );

  app.get(
    "/parties/:code",
    {
      config: { forStrangers: true },
      schema: {
        tags,
        operationId: "getParty",
        summary: "See what a code leads to, without taking a seat",
        description: "It is refused whenever joining would be, and a wrong code counts as a guess.",
        security: TOKEN_OPTIONAL,
        params: z.object({ code: Code }),
        response: responses({ 200: PartyCard }),
      },
    },
    async (request) => {
      const id = await findParty(request, request.params.code);
      return readParty(services, id, request.player);
    },
  );

  app.post(
    "/sessions/:id/chat",
    {
      schema: {
        ...seated,
        operationId: "chat",
        summary: "Say something; it costs no turn",
        description: "The line becomes a `chat` event. A game may let only some seats hear it.",
        headers: RETRY_HEADERS,
        body: Chat,
        response,
      },
    },
    async (request) => {
      requirePlayer(request.player);
      if (services.config.CHAT === "off")
        throw new Problem(403, "chat_off", "Chat is turned off on this server.");
      await app.spend(request, "chat");
      const say: Change["edit"] = (draft, seat) => chat(draft, seat, request.body.text);
      return once<Snapshot>(services.store, request, async (keep) => {
        const answer = await changeAsSeat(request, say, keep);
        return answer();
      });
    },
  );

  app.post(
    "/sessions/:id/party",
    {
      schema: {
        ...seated,
        operationId: "orderSeat",
        summary: "Kick, mute or unmute a player, or hand over the party",
        description:
          "For the host, until the game ends. Anyone may make themselves `host` if the host has been gone for `TURN_SECONDS`.",
        body: SeatOrder,
        response,
      },
    },
    async (request) => {
      const answer = await changeAsSeat(request, (draft, seat, live) =>
        applySeatOrder(live, draft, seat, request.body),
      );
      return answer();
    },
  );

  app.post(
    "/sessions/:id/readmit",
    {
      schema: {
        ...seated,
        operationId: "readmit",
        summary: "Let a removed player join again",
        description:
          "For the host. They come back with the code: to a free seat in a lobby, or to their own in a game.",
        body: Readmission,
        response,
      },
    },
    async (request) => {
      const answer = await changeAsSeat(request, (draft, seat) =>
        readmit(draft, seat, request.body.name),
      );
      return answer();
    },
  );

  app.patch(
    "/sessions/:id",
    {
      schema: {
        ...seated,
        operationId: "changeLobby",
        summary: "Change a lobby's options or visibility",
        description:
          "For the host, before the game starts. New options replace all of the old ones.",
        body: LobbyChange,
        response,
      },
    },
    async (request) => {
      const prepared = new SlowResult<Prepared>();
      const answer = await changeAsSeat(request, (draft, seat) =>
        changeLobby(services, draft, seat, request.body, prepared),
      );
      return answer();
    },
  );

  app.post(
    "/sessions/:id/again",
    {
      schema: {
        ...seated,
        operationId: "playAgain",
        summary: "Play again with the same party; answers with the new session",
        description:
          "The first to ask opens the next session, which keeps the others' seats for two minutes.",
        body: Rematch,
        response,
      },
    },
    async (request) => {
      await app.spend(request, "opening");
      return rematch(services, request.params.id, requirePlayer(request.player), request.body);
    },
  );

  app.delete(
    "/sessions/:id",
    {
      schema: {
        ...seated,
        operationId: "leaveSession",
        summary: "Leave a game",
        description:
          "A bot keeps your seat until you join again. The last player to leave abandons the game.",
        response: DONE,
      },
    },
    async ({ params: { id }, player: known }, reply) => {
      const player = requirePlayer(known);
      await changeSession(services, { id, player, needsSeat: true, evenIfFull: true, edit: leave });
      return reply.code(204).send();
    },
  );
};
