import { z } from "zod";
import * as Rooms from "../../../../shared/games/expedition/protocol/rooms.ts";
import { NewSession } from "../../../../shared/protocol/requests.ts";
import { Welcome } from "../../../../shared/protocol/session.ts";
import { decodeText } from "../../../platform/decode-text.ts";
import { hashOfDocument, keepDocument } from "../../../platform/store/documents.ts";
import { readBodiesWith } from "../../../platform/http/bodies.ts";
import {
  answers,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../../../platform/http/routing.ts";
import { parseJson } from "../../../platform/parse.ts";
import { requirePlayer } from "../../../players/identify.ts";
import { openSession } from "../../../sessions/commands/create.ts";
import { createWorkers } from "../../../platform/workers/pool.ts";
import { threadModule } from "../../../platform/workers/thread-module.ts";
import { badRoom, check, simulate, TOO_BIG, type Bench } from "./check-room.ts";
import { saveRoom } from "./save-room.ts";

/** A room of 64 KiB can be six times that as JSON. */
const BODY_LIMIT = 400 * 1024;

const tags = ["Workshop"];
const params = z.object({ id: z.string() });
const one = { tags, params, security: TOKEN_NEEDED };
const room = answers({ 200: Rooms.RoomPage });
const withFile = {
  bodyLimit: BODY_LIMIT,
  config: { allowance: "workshop", tooBig: TOO_BIG },
} as const;
const description = "Also takes the raw file as `application/xml`.";

/** The routes that take a room's file. */
export const authoringRoutes: Routes = async (app, services) => {
  const { store } = services;
  const bench: Bench = {
    store,
    workers: createWorkers(threadModule(import.meta.url, "worker")),
  };
  app.addHook("onClose", () => bench.workers.close());

  readBodiesWith(app, async (bytes, type) => {
    const text = await decodeText(bytes);
    return /\bxml\b/.test(type) || /^\s*</.test(text)
      ? { xml: text }
      : parseJson(bytes, "The body");
  });

  app.post(
    "/rooms/check",
    {
      ...withFile,
      schema: {
        tags,
        summary: "Check a room",
        description,
        body: Rooms.RoomFile,
        response: answers({ 200: Rooms.RoomCheck }),
      },
    },
    async ({ body }) => {
      const { room, problems } = await check(bench, body.xml);
      return { ok: room !== undefined, problems };
    },
  );

  app.post(
    "/rooms/simulate",
    {
      ...withFile,
      schema: {
        tags,
        summary: "Let simulated players try a room",
        description,
        body: Rooms.SimulationRequest,
        response: answers({ 200: Rooms.Simulation }),
      },
    },
    ({ body }) => simulate(bench, body),
  );

  app.post(
    "/rooms/try",
    {
      ...withFile,
      schema: {
        tags,
        summary: "Play one room now, with bots; nothing carries over",
        description,
        security: TOKEN_OPTIONAL,
        body: Rooms.RoomFile,
        response: answers({ 201: Welcome }),
      },
    },
    async (request, reply) => {
      const {
        body: { xml },
        player,
      } = request;
      await app.spend(request, "costly");
      const { room, problems } = await check(bench, xml);
      if (!room) throw badRoom(problems);
      await store.write((db) => keepDocument(db, xml));
      const trial = NewSession.parse({
        game: "expedition",
        options: { trial: hashOfDocument(xml) },
      });
      return reply.code(201).send(await openSession(services, player, trial));
    },
  );

  const upload = {
    description,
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
        summary: "Publish a room, or keep a draft",
        response: answers({ 201: Rooms.RoomPage }),
      },
    },
    async ({ player, body: { xml, draft }, query }, reply) =>
      reply.code(201).send(
        await saveRoom(bench, requirePlayer(player), {
          xml,
          draft: draft ?? query.draft ?? false,
        }),
      ),
  );

  app.put(
    "/rooms/:id",
    {
      ...withFile,
      schema: {
        ...one,
        ...upload,
        summary: "Publish a new revision, or keep a draft beside the published one",
        response: room,
      },
    },
    ({ player, params, body: { xml, draft }, query }) =>
      saveRoom(
        bench,
        requirePlayer(player),
        { xml, draft: draft ?? query.draft ?? false },
        params.id,
      ),
  );
};
