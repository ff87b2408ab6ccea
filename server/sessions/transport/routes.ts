import { z } from "zod";
import {
  Action,
  EventsQuery,
  NewSession,
  RetryKey,
  SessionsQuery,
  StreamQuery,
} from "../../../shared/protocol/requests.ts";
import {
  EventPage,
  Replay,
  SessionPage,
  Snapshot,
  Welcome,
} from "../../../shared/protocol/session.ts";
import { answers, TOKEN_NEEDED, TOKEN_OPTIONAL, type Routes } from "../../platform/http/routing.ts";
import { Problem } from "../../platform/problem.ts";
import { listSessions } from "../queries/list.ts";
import { act } from "../commands/act.ts";
import { openSession } from "../commands/create.ts";
import { readEvents, readReplay, readSession } from "../queries/read.ts";
import { Stream } from "./socket.ts";

const params = z.object({ id: z.string() });
const tags = ["Sessions"];
const reading = { tags, params, security: TOKEN_OPTIONAL };

export const sessionRoutes: Routes = async (app, services) => {
  app.post(
    "/sessions",
    {
      schema: {
        tags,
        summary: "Open a game",
        description: "Needs no body. Without a token it also makes a guest, and returns `token`.",
        security: TOKEN_OPTIONAL,
        body: NewSession,
        response: answers({ 201: Welcome }),
      },
    },
    async (request, reply) => {
      await app.spend(request, "opening");
      const welcome = await openSession(services, request.player, request.body);
      return reply.code(201).header("location", `/sessions/${welcome.id}`).send(welcome);
    },
  );

  app.post(
    "/sessions/:id/action",
    {
      schema: {
        tags,
        params,
        security: TOKEN_NEEDED,
        summary: "Make a move",
        description: "Answers with the events that this move caused, once it is stored.",
        headers: z.looseObject({
          "idempotency-key": RetryKey.optional().describe("A repeat gets the first answer."),
        }),
        body: Action,
        response: answers({ 200: Snapshot }),
      },
    },
    ({ params: { id }, player, body: action, headers }) =>
      act(services, { id, player, action, key: headers["idempotency-key"] }),
  );

  app.get(
    "/sessions",
    {
      schema: {
        tags,
        summary: "List your games, or public ones",
        security: TOKEN_OPTIONAL,
        querystring: SessionsQuery,
        response: answers({ 200: SessionPage }),
      },
    },
    ({ player, query }) => listSessions(services, player, query),
  );

  app.get(
    "/sessions/:id",
    {
      schema: {
        ...reading,
        summary: "Read a game, with its latest events",
        response: answers({ 200: Snapshot }),
      },
    },
    ({ params: { id }, player }) => readSession(services, id, player),
  );

  app.get(
    "/sessions/:id/events",
    {
      schema: {
        ...reading,
        summary: "Read the story, oldest first",
        querystring: EventsQuery,
        response: answers({ 200: EventPage }),
      },
    },
    ({ params: { id }, player, query }) => readEvents(services, id, player, query),
  );

  app.get(
    "/sessions/:id/replay",
    {
      schema: {
        ...reading,
        summary: "Get the seed and moves of a game that has ended",
        response: answers({ 200: Replay }),
      },
    },
    ({ params: { id }, player }) => readReplay(services, id, player),
  );

  app.route({
    method: "GET",
    url: "/sessions/:id/stream",
    schema: {
      ...reading,
      summary: "Follow and play a game over a WebSocket",
      description:
        'Send `{"type":"hello","token":"…","after":17}` first, unless the upgrade had an ' +
        "`Authorization` header. Each `update` is a snapshot with the new events. Move with " +
        '`{"type":"action","ref":"…","choice":"…"}`.',
      querystring: StreamQuery,
      response: answers({}),
    },
    wsHandler: (socket, request) =>
      new Stream(services, socket, request, { ...request.params, ...request.query }).serve(),
    handler() {
      throw new Problem(
        400,
        "not_a_socket",
        "This route is a WebSocket. Open it with ws:// or wss://.",
      );
    },
  });
};
