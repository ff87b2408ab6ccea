import * as Rooms from "../../../../shared/games/expedition/protocol/rooms.ts";
import { writeAsAdmin } from "../../../admin/record.ts";
import { withEtag } from "../../../platform/http/etags.ts";
import {
  DONE,
  ID_PARAMS,
  responses,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../../../platform/http/routing.ts";
import { requireAdmin, requirePlayer } from "../../../players/identify.ts";
import { uploadRoutes } from "./upload-routes.ts";
import { rate } from "./feedback.ts";
import { browse, commonTags, readRoom } from "./library.ts";
import { deleteAsAdmin, readQueue, report, setFlag } from "./moderation.ts";
import { deleteRoom, ownRoom } from "./save-room.ts";
import type { Services } from "../../../sessions/runtime/services.ts";

const tags = ["Workshop"];
const params = ID_PARAMS;
const one = { tags, params, security: TOKEN_NEEDED };
const room = responses({ 200: Rooms.RoomPage });

export const roomRoutes: Routes<Services> = async (app, services) => {
  const { store } = services;
  await app.register(uploadRoutes, services);

  app.get(
    "/rooms",
    {
      schema: {
        tags,
        operationId: "listRooms",
        summary: "Browse and search the rooms",
        description: "Published rooms, and with `author=me` your drafts too.",
        security: TOKEN_OPTIONAL,
        querystring: Rooms.RoomsQuery,
        response: responses({ 200: Rooms.RoomList }),
      },
    },
    ({ player, query }) => store.read((db) => browse(db, player, query)),
  );

  app.get(
    "/rooms/words",
    {
      schema: {
        tags,
        operationId: "getRoomWords",
        summary: "The commonest tags, and the comments that a rating may carry",
        description: "For the library's filters, and for rating.",
        response: responses({ 200: Rooms.RoomWords }),
      },
    },
    async () => ({ tags: await store.read(commonTags), comments: [...Rooms.COMMENTS] }),
  );

  app.get(
    "/rooms/:id",
    {
      schema: {
        ...one,
        operationId: "getRoom",
        summary: "Read a room",
        description: "Its text, figures and comments. Its author gets the draft.",
        security: TOKEN_OPTIONAL,
        response: room,
      },
    },
    async ({ player, params }, reply) =>
      withEtag(reply, await store.read((db) => readRoom(db, params.id, player))),
  );

  app.delete(
    "/rooms/:id",
    {
      schema: {
        ...one,
        operationId: "deleteRoom",
        summary: "Delete a room: yours, or as an admin anyone's",
        description: "Its id stays taken, and games in progress go on.",
        response: DONE,
      },
    },
    async (request, reply) => {
      const player = requirePlayer(request.player);
      const { id } = request.params;
      if (player.admin) await writeAsAdmin(services, player, (db) => deleteAsAdmin(db, id, player));
      else await store.write(async (db) => deleteRoom(db, await ownRoom(db, id, player)));
      return reply.code(204).send();
    },
  );

  app.post(
    "/rooms/:id/feedback",
    {
      schema: {
        ...one,
        operationId: "rateRoom",
        summary: "Rate a room that you have played",
        description: "A second rating replaces the first. Its author cannot rate it.",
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
        operationId: "reportRoom",
        summary: "Ask the admins to look at a room",
        description: "A second report replaces the first.",
        body: Rooms.Report,
        response: DONE,
      },
    },
    async ({ player, params, body }, reply) => {
      await store.write((db) => report(db, params.id, requirePlayer(player), body.reason));
      return reply.code(204).send();
    },
  );

  for (const [method, operationId, summary] of [
    ["POST", "flagRoom", "Admins: take a room out of the pool"],
    ["DELETE", "restoreRoom", "Admins: restore a room, or dismiss its reports"],
  ] as const) {
    app.route({
      method,
      url: "/rooms/:id/flag",
      schema: {
        ...one,
        operationId,
        summary,
        description: "Either way, its reports are done with.",
        response: room,
      },
      async handler({ player, params: { id } }) {
        const admin = requireAdmin(player);
        await writeAsAdmin(services, admin, (db) => setFlag(db, id, method === "POST"));
        return store.read((db) => readRoom(db, id, admin));
      },
    });
  }

  app.get(
    "/admin/rooms",
    {
      schema: {
        tags,
        operationId: "getRoomQueue",
        summary: "Admins: the waiting, reported, worst-rated and flagged rooms",
        description: "A page of each list.",
        querystring: Rooms.QueueQuery,
        security: TOKEN_NEEDED,
        response: responses({ 200: Rooms.Queue }),
      },
    },
    ({ player, query }) => store.read((db) => readQueue(db, requireAdmin(player), query)),
  );
};
