import { z } from "zod";
import { LIMITS } from "../../shared/protocol/limits.ts";
import * as Rooms from "../../shared/protocol/rooms.ts";
import { NewSession } from "../../shared/protocol/requests.ts";
import { Welcome } from "../../shared/protocol/session.ts";
import { decodeText } from "../decoding.ts";
import { hashOfDocument, keepDocument } from "../games/documents.ts";
import { readBodiesWith } from "../http/bodies.ts";
import { answers, DONE, TOKEN_NEEDED, TOKEN_OPTIONAL, type Routes } from "../http/routing.ts";
import { parseJson } from "../parsing.ts";
import { requireAdmin, requirePlayer } from "../players/identify.ts";
import { openSession } from "../sessions/opening.ts";
import { badRoom, check, simulate, TOO_BIG } from "./checking.ts";
import { rate } from "./feedback.ts";
import { browse, commonTags, readRoom } from "./library.ts";
import { readQueue, report, setFlag } from "./moderation.ts";
import { deleteRoom, ownRoom, saveRoom } from "./saving.ts";
import { findRoom } from "./shelf.ts";
import { createWorkers } from "./workers.ts";

const tags = ["Workshop"];
const params = z.object({ id: z.string() });
const one = { tags, params, security: TOKEN_NEEDED };
const room = answers({ 200: Rooms.RoomPage });
const withFile = {
  bodyLimit: LIMITS.roomBodySize,
  config: { allowance: "workshop", tooBig: TOO_BIG },
} as const;
const description = "Also takes the raw file as `application/xml`.";

export const workshopRoutes: Routes = async (app, services) => {
  const { store } = services;
  const bench = { store, workers: createWorkers() };
  app.addHook("onClose", () => bench.workers.close());

  readBodiesWith(app, (bytes, type) => {
    const text = decodeText(bytes);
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
    async ({ body: { xml }, player }, reply) => {
      const { room, problems } = await check(bench, xml);
      if (!room) throw badRoom(problems);
      await store.write((db) => keepDocument(db, xml));
      const request = NewSession.parse({
        game: "expedition",
        options: { trial: hashOfDocument(xml) },
      });
      return reply.code(201).send(await openSession(services, player, request));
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

  app.get(
    "/rooms",
    {
      schema: {
        tags,
        summary: "Browse and search the rooms",
        security: TOKEN_OPTIONAL,
        querystring: Rooms.RoomsQuery,
        response: answers({ 200: Rooms.RoomList }),
      },
    },
    ({ player, query }) => store.read((db) => browse(db, player, query)),
  );

  app.get(
    "/rooms/words",
    {
      schema: {
        tags,
        summary: "The commonest tags, and the comments that a rating may carry",
        response: answers({ 200: Rooms.RoomWords }),
      },
    },
    async () => ({ tags: await store.read(commonTags), comments: [...Rooms.COMMENTS] }),
  );

  app.get(
    "/rooms/:id",
    { schema: { ...one, summary: "Read a room", security: TOKEN_OPTIONAL, response: room } },
    ({ player, params }) => store.read((db) => readRoom(db, params.id, player)),
  );

  app.delete(
    "/rooms/:id",
    {
      schema: { ...one, summary: "Delete a room: yours, or as an admin anyone's", response: DONE },
    },
    async (request, reply) => {
      const player = requirePlayer(request.player);
      await store.write(async (db) => {
        const { id } = await (player.admin
          ? findRoom(db, request.params.id)
          : ownRoom(db, request.params.id, player));
        await deleteRoom(db, id);
      });
      return reply.code(204).send();
    },
  );

  app.post(
    "/rooms/:id/feedback",
    {
      schema: {
        ...one,
        summary: "Rate a room that you have played",
        body: Rooms.Feedback,
        response: room,
      },
    },
    async ({ player, params: { id }, body }) => {
      await store.write((db) => rate(db, id, requirePlayer(player), body));
      return store.read((db) => readRoom(db, id, player));
    },
  );

  app.post(
    "/rooms/:id/report",
    {
      schema: {
        ...one,
        summary: "Ask the admins to look at a room",
        body: Rooms.Report,
        response: DONE,
      },
    },
    async ({ player, params, body }, reply) => {
      await store.write((db) => report(db, params.id, requirePlayer(player), body.reason));
      return reply.code(204).send();
    },
  );

  for (const [method, summary] of [
    ["POST", "Admins: take a room out of the pool"],
    ["DELETE", "Admins: restore a room, or dismiss its reports"],
  ] as const) {
    app.route({
      method,
      url: "/rooms/:id/flag",
      schema: { ...one, summary, response: room },
      async handler({ player, params: { id } }) {
        const admin = requireAdmin(player);
        await store.write((db) => setFlag(db, id, method === "POST"));
        return store.read((db) => readRoom(db, id, admin));
      },
    });
  }

  app.get(
    "/admin/rooms",
    {
      schema: {
        tags,
        summary: "Admins: the reported, worst-rated and flagged rooms",
        security: TOKEN_NEEDED,
        response: answers({ 200: Rooms.Queue }),
      },
    },
    ({ player }) => store.read((db) => readQueue(db, requireAdmin(player))),
  );
};
