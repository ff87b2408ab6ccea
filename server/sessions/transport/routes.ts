import {
  Action,
  EventsQuery,
  NewSession,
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
import {
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../../platform/http/routing.ts";
import { sendJsonStream } from "../../platform/http/json-stream.ts";
import { limitSockets } from "../../platform/http/socket-caps.ts";
import { Problem } from "../../platform/problem.ts";
import { once, RETRY_HEADERS } from "../../players/once.ts";
import { checkSignup, logNewGuest } from "../../players/signup.ts";
import { listSessions } from "../queries/list.ts";
import { act } from "../commands/act.ts";
import { createSession } from "../commands/create.ts";
import { readEvents, readReplay, readSession } from "../queries/read.ts";
import { SessionSocket } from "./socket.ts";
import type { Services } from "../runtime/services.ts";

const params = ID_PARAMS;
const tags = ["Sessions"];
const reading = { tags, params, security: TOKEN_OPTIONAL };

export const sessionRoutes: Routes<Services> = async (app, services) => {
  app.decorateRequest("socketPlace");

  app.post(
    "/sessions",
    {
      config: { forStrangers: true },
      schema: {
        tags,
        operationId: "createSession",
        summary: "Open a game",
        description: "Needs no body. Without a token it also makes a guest, and returns `token`.",
        security: TOKEN_OPTIONAL,
        headers: RETRY_HEADERS,
        body: NewSession,
        response: responses({ 201: Welcome }),
      },
    },
    async (request, reply) => {
      await app.spend(request, "opening");
      if (!request.player) await checkSignup(request, services.config, request.body.signupCode);
      const welcome = await once<Welcome>(services.store, request, (keep) =>
        createSession(services, request.player, request.body, keep),
      );
      await logNewGuest(request, services.store, welcome);
      return reply
        .code(201)
        .header("location", `${app.prefix}/sessions/${welcome.id}`)
        .send(welcome);
    },
  );

  app.post(
    "/sessions/:id/action",
    {
      schema: {
        tags,
        params,
        security: TOKEN_NEEDED,
        operationId: "act",
        summary: "Make a move",
        description: "Answers with the events that this move caused, once it is stored.",
        headers: RETRY_HEADERS,
        body: Action,
        response: responses({ 200: Snapshot }),
      },
    },
    async ({ params: { id }, player, body: action, headers }) => {
      const answer = await act(services, { id, player, action, key: headers["idempotency-key"] });
      return answer();
    },
  );

  app.get(
    "/sessions",
    {
      schema: {
        tags,
        operationId: "listSessions",
        summary: "List your games, or public ones",
        description: "The most lately played come first. Your own need a token.",
        security: TOKEN_OPTIONAL,
        querystring: SessionsQuery,
        response: responses({ 200: SessionPage }),
      },
    },
    ({ player, query }) => listSessions(services, player, query),
  );

  app.get(
    "/sessions/:id",
    {
      config: { forScreens: true },
      schema: {
        ...reading,
        operationId: "getSession",
        summary: "Read a game, with its latest events",
        description:
          "The snapshot, with the latest 50 events. Without a seat you can read only a public game.",
        response: responses({ 200: Snapshot }),
      },
    },
    ({ params: { id }, player, screen }) => readSession(services, id, player, screen),
  );

  app.get(
    "/sessions/:id/events",
    {
      config: { forScreens: true },
      schema: {
        ...reading,
        operationId: "listEvents",
        summary: "Read the story, oldest first",
        description:
          "Only the events that you may hear, so `seq` has gaps. A page of long events holds fewer than `limit`. While `more` is true, ask again with the last `seq` as `after`.",
        querystring: EventsQuery,
        response: responses({ 200: EventPage }),
      },
    },
    ({ params: { id }, player, query, screen }) => readEvents(services, id, player, query, screen),
  );

  app.get(
    "/sessions/:id/replay",
    {
      schema: {
        ...reading,
        operationId: "getReplay",
        summary: "Get the seed and moves of a game that has ended",
        description: "With the same version of the rules, they tell the same story again.",
        response: responses({ 200: Replay }),
      },
    },
    async ({ params: { id }, player }, reply) =>
      sendJsonStream(reply, await readReplay(services, id, player)),
  );

  app.route({
    method: "GET",
    url: "/sessions/:id/stream",
    // Its token may come with the hello.
    config: { forStrangers: true, forScreens: true },
    schema: {
      ...reading,
      operationId: "streamSession",
      summary: "Follow and play a game over a WebSocket",
      description:
        'Send `{"type":"hello","token":"…","after":17}` first, unless the upgrade had an ' +
        "`Authorization` header. Each `update` is a snapshot with the new events. Move with " +
        '`{"type":"action","ref":"…","choice":"…"}`.',
      querystring: StreamQuery,
      response: responses({}),
    },
    preHandler: limitSockets(services.config),
    wsHandler: (socket, request) => {
      app.trackSocket(socket);
      new SessionSocket(services, socket, request, { ...request.params, ...request.query }).serve();
    },
    handler() {
      throw new Problem(
        400,
        "not_a_socket",
        "This route is a WebSocket. Open it with ws:// or wss://.",
      );
    },
  });
};
