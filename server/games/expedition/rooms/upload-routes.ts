import type { FastifyRequest } from "fastify";
import * as Rooms from "../../../../shared/games/expedition/protocol/rooms.ts";
import { Welcome } from "../../../../shared/protocol/session.ts";
import { decodeUpload, startsLikeJson } from "../../../platform/http/uploads.ts";
import { caller } from "../../../platform/http/allowances.ts";
import { withEtag } from "../../../platform/http/etags.ts";
import { readBodiesWith } from "../../../platform/http/bodies.ts";
import {
  DONE,
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../../../platform/http/routing.ts";
import { parseFileJson } from "../../../platform/file-json.ts";
import { requireAdmin, requirePlayer } from "../../../players/identify.ts";
import { once, RETRY_HEADERS } from "../../../players/once.ts";
import { logNewGuest } from "../../../players/signup.ts";
import { badRoom, check, roomWorkers, simulate, TOO_BIG, type Checker } from "./check-room.ts";
import { reviewRoom, roomsNeedReview } from "./review.ts";
import { saveRoom } from "./save-room.ts";
import { openTrial } from "./trial.ts";
import type { Services } from "../../../sessions/runtime/services.ts";

/** A room of 64 KiB can be six times that as JSON. */
const BODY_LIMIT = 400 * 1024;

const tags = ["Workshop"];
const params = ID_PARAMS;
const one = { tags, params, security: TOKEN_NEEDED };
const room = responses({ 200: Rooms.RoomPage });
const withFile = {
  bodyLimit: BODY_LIMIT,
  config: { allowance: "uploads", tooBig: TOO_BIG },
} as const;
const rawBody = ["application/xml"];

/** The routes that take a room's file. */
export const uploadRoutes: Routes<Services> = async (app, services) => {
  const { store } = services;
  const review = roomsNeedReview(services.config);
  const workers = roomWorkers();
  const checkerFor = (request: FastifyRequest): Checker => ({
    store,
    workers,
    caller: caller(request),
  });
  app.addHook("onClose", () => workers.close());

  readBodiesWith(app, async (bytes, type, request) => {
    const saysXml = /\bxml\b/.test(type);
    const text = !saysXml && startsLikeJson(bytes) ? "" : await decodeUpload(request, bytes);
    return saysXml || /^\s*</.test(text) ? { xml: text } : parseFileJson(bytes);
  });

  app.post(
    "/rooms/check",
    {
      ...withFile,
      schema: {
        tags,
        operationId: "checkRoom",
        summary: "Check a room",
        description: "Keeps nothing. Warnings leave `ok` true.",
        rawBody,
        body: Rooms.RoomFile,
        response: responses({ 200: Rooms.RoomCheck }),
      },
    },
    async (request) => {
      const { room, problems } = await check(checkerFor(request), request.body.xml);
      return { ok: room !== undefined, problems };
    },
  );

  app.post(
    "/rooms/simulate",
    {
      ...withFile,
      schema: {
        tags,
        operationId: "simulateRoom",
        summary: "Let simulated players try a room",
        description:
          "Gives how often it is won, how often each resolution is told, and one sample story.",
        rawBody,
        body: Rooms.SimulationRequest,
        response: responses({ 200: Rooms.Simulation }),
      },
    },
    (request) => simulate(checkerFor(request), request.body),
  );

  app.post(
    "/rooms/try",
    {
      ...withFile,
      schema: {
        tags,
        operationId: "tryRoom",
        summary: "Play one room now, with bots; nothing carries over",
        description: "Opens an expedition of that one room. Without a token it also makes a guest.",
        rawBody,
        security: TOKEN_OPTIONAL,
        headers: RETRY_HEADERS,
        body: Rooms.RoomFile,
        response: responses({ 201: Welcome }),
      },
    },
    async (request, reply) => {
      const {
        body: { xml },
        player,
      } = request;
      await app.spend(request, "trial");
      const { playable, problems } = await check(checkerFor(request), xml);
      if (!playable) throw badRoom(problems);
      const welcome = await once<Welcome>(store, request, (keep) =>
        openTrial(services, player, xml, keep),
      );
      await logNewGuest(request, store, welcome);
      return reply.code(201).send(welcome);
    },
  );

  const upload = {
    rawBody,
    security: TOKEN_NEEDED,
    querystring: Rooms.UploadQuery,
    body: Rooms.RoomUpload,
  };

  app.post(
    "/rooms",
    {
      ...withFile,
      schema: {
        tags,
        ...upload,
        operationId: "createRoom",
        summary: "Publish a room, or keep a draft",
        description: "A room with errors is refused with its `problems`, unless it is a draft.",
        headers: RETRY_HEADERS,
        response: responses({ 201: Rooms.RoomPage }),
      },
    },
    async (request, reply) => {
      const { player, body, query } = request;
      const upload = { xml: body.xml, draft: body.draft ?? query.draft ?? false, review };
      const saved = await once<Rooms.RoomPage>(store, request, (keep) =>
        saveRoom(checkerFor(request), requirePlayer(player), upload, keep),
      );
      return reply.code(201).send(withEtag(reply, saved));
    },
  );

  app.put(
    "/rooms/:id",
    {
      ...withFile,
      schema: {
        ...one,
        ...upload,
        operationId: "updateRoom",
        summary: "Publish a new revision, or keep a draft beside the published one",
        description:
          "It keeps its plays, ratings and flag, and no game in progress changes. A stale `If-Match` gets 412.",
        response: room,
      },
    },
    async (request, reply) => {
      const { player, params, body, query, headers } = request;
      const saved = await saveRoom(checkerFor(request), requirePlayer(player), {
        xml: body.xml,
        draft: body.draft ?? query.draft ?? false,
        id: params.id,
        ifMatch: headers["if-match"],
        review,
      });
      return withEtag(reply, saved);
    },
  );

  app.post(
    "/admin/rooms/:id/review",
    {
      schema: {
        ...one,
        operationId: "reviewRoom",
        summary: "Admins: publish a room that waits for review, or turn it down",
        description:
          "Its author is told. A text that is turned down cannot be sent again unchanged.",
        body: Rooms.Review,
        response: DONE,
      },
    },
    async (request, reply) => {
      const { player, params, body } = request;
      await reviewRoom(services, requireAdmin(player), params.id, body, async (xml) => {
        const { revision, problems } = await check(checkerFor(request), xml, true);
        if (!revision) throw badRoom(problems);
        return revision;
      });
      return reply.code(204).send();
    },
  );
};
