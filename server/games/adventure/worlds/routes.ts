import type { FastifyReply, FastifyRequest } from "fastify";
import * as Worlds from "../../../../shared/games/adventure/protocol/worlds.ts";
import { decodeUpload, startsLikeJson } from "../../../platform/http/uploads.ts";
import { caller } from "../../../platform/http/allowances.ts";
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
import { requirePlayer } from "../../../players/identify.ts";
import { once, RETRY_HEADERS } from "../../../players/once.ts";
import { withEtag } from "../../../platform/http/etags.ts";
import { newId } from "../../../platform/random.ts";
import {
  checkWorld,
  createSolvers,
  solveStored,
  TOO_BIG,
  worldWorkers,
  type Checker,
} from "./check-world.ts";
import {
  cardOf,
  deleteWorld,
  listWorlds,
  ownWorld,
  pageOf,
  refuseIfChanged,
  refuseIfFull,
  saveWorld,
  worldWithSource,
} from "./repository.ts";
import type { Services } from "../../../sessions/runtime/services.ts";

/** A world of 1 MiB can be twice that as UTF-16, and more as JSON. */
const BODY_LIMIT = 3 * 1024 * 1024;
const WAITS = "It waits for the solver, unless it is sent with `Prefer: respond-async`.";

const tags = ["Worlds"];
const params = ID_PARAMS;
const withFile = {
  bodyLimit: BODY_LIMIT,
  config: { allowance: "uploads", tooBig: TOO_BIG },
} as const;
const upload = {
  tags,
  rawBody: ["text/plain"],
  body: Worlds.WorldFile,
};

export const worldRoutes: Routes<Services> = async (app, { store }) => {
  const workers = worldWorkers();
  const solverFor = createSolvers(workers);
  const checkerFor = (request: FastifyRequest): Checker => ({
    store,
    workers,
    solverFor,
    caller: caller(request),
  });
  app.addHook("onClose", () => workers.close());

  readBodiesWith(app, async (bytes, type, request) => {
    if (type.includes("json") || startsLikeJson(bytes)) return parseFileJson(bytes);
    return { source: await decodeUpload(request, bytes) };
  });
  // An empty file arrives as no body at all.
  app.addHook("preValidation", async (request) => {
    if (request.headers["content-length"] === "0") request.body = { source: "" };
  });

  function check(request: FastifyRequest<{ Body: { source: string } }>) {
    const wait = !/\brespond-async\b/i.test(String(request.headers.prefer));
    return checkWorld(checkerFor(request), request.body.source, { wait });
  }

  /** A world that is stored without its verdict gets it when the solver has one. */
  function answer<Card extends Worlds.WorldCard>(
    reply: FastifyReply,
    card: Card,
    source: string,
  ): Card {
    if (card.solution.pending) solveStored(checkerFor(reply.request), source);
    return withEtag(reply, card);
  }

  app.post(
    "/worlds/check",
    {
      ...withFile,
      schema: {
        ...upload,
        operationId: "checkWorld",
        summary: "Check, map and solve a world without keeping it",
        description: `It needs no token. A world that cannot be played is refused with its \`problems\`. ${WAITS}`,
        response: responses({ 200: Worlds.WorldCheck }),
      },
    },
    check,
  );

  app.post(
    "/worlds",
    {
      ...withFile,
      schema: {
        ...upload,
        operationId: "createWorld",
        summary: "Upload a world",
        description: `Play it by sending its \`id\` as the \`world\` option of the cat's adventure. ${WAITS}`,
        security: TOKEN_NEEDED,
        headers: RETRY_HEADERS,
        response: responses({ 201: Worlds.WorldCard }),
      },
    },
    async (request, reply) => {
      const author = requirePlayer(request.player);
      const { source } = request.body;
      const card = await once<Worlds.WorldCard>(store, request, async (keep) => {
        const report = await check(request);
        return store.write(async (db) => {
          await refuseIfFull(db, author);
          const row = await saveWorld(db, { id: newId(), author_id: author.id }, source, report);
          const made = cardOf(row, author);
          await keep?.(db, made);
          return made;
        });
      });
      return reply.code(201).send(answer(reply, card, source));
    },
  );

  app.put(
    "/worlds/:id",
    {
      ...withFile,
      schema: {
        ...upload,
        operationId: "updateWorld",
        summary: "Replace a world of yours; games in progress keep the old one",
        description: `Answers with the new text's report, or with 412 if \`If-Match\` is stale. ${WAITS}`,
        security: TOKEN_NEEDED,
        params,
        response: responses({ 200: Worlds.WorldCard }),
      },
    },
    async (request, reply) => {
      const author = requirePlayer(request.player);
      const { source } = request.body;
      const report = await check(request);
      const row = await store.write(async (db) => {
        const before = await ownWorld(db, request.params.id, author);
        refuseIfChanged(before, request.headers["if-match"]);
        return saveWorld(db, before, source, report);
      });
      return answer(reply, cardOf(row, author), source);
    },
  );

  app.get(
    "/worlds",
    {
      schema: {
        tags,
        operationId: "listWorlds",
        summary: "List the built-in worlds and your own",
        description: "Yours come newest first.",
        security: TOKEN_OPTIONAL,
        response: responses({ 200: Worlds.WorldList }),
      },
    },
    async ({ player }) => ({ worlds: await store.read((db) => listWorlds(db, player)) }),
  );

  app.get(
    "/worlds/:id",
    {
      schema: {
        tags,
        operationId: "getWorld",
        summary: "Read about a world",
        description:
          "Only its uploader gets the winning commands. The text is for its uploader, or of a built-in world for anyone.",
        security: TOKEN_OPTIONAL,
        params,
        response: responses({ 200: Worlds.WorldPage }),
      },
    },
    async ({ player, params: { id } }, reply) => {
      const { row, source } = await store.read((db) => worldWithSource(db, id));
      return answer(reply, pageOf(row, source, player), source);
    },
  );

  app.delete(
    "/worlds/:id",
    {
      schema: {
        tags,
        operationId: "deleteWorld",
        summary: "Delete a world of yours",
        description: "Games in progress go on.",
        security: TOKEN_NEEDED,
        params,
        response: DONE,
      },
    },
    async ({ player, params: { id } }, reply) => {
      await store.write(async (db) =>
        deleteWorld(db, await ownWorld(db, id, requirePlayer(player))),
      );
      return reply.code(204).send();
    },
  );
};
