import { z } from "zod";
import { MOST_WORLD_BYTES } from "../../../../shared/games/adventure/content/numbers.ts";
import * as Worlds from "../../../../shared/games/adventure/protocol/worlds.ts";
import { decodeText } from "../../../platform/decode-text.ts";
import { readBodiesWith } from "../../../platform/http/bodies.ts";
import {
  responses,
  DONE,
  TOKEN_NEEDED,
  TOKEN_OPTIONAL,
  type Routes,
} from "../../../platform/http/routing.ts";
import { parseJson } from "../../../platform/parse.ts";
import { requirePlayer } from "../../../players/identify.ts";
import { Problem } from "../../../platform/problem.ts";
import { newId } from "../../../platform/random.ts";
import { createWorkers } from "../../../platform/workers/pool.ts";
import { threadModule } from "../../../platform/workers/thread-module.ts";
import { cardOf, saveWorld, listWorlds, ownWorld, readWorld, refuseIfFull } from "./repository.ts";
import type * as Jobs from "./worker.ts";
import type { Services } from "../../../sessions/runtime/services.ts";

/** A world of 1 MiB can be twice that as UTF-16, and more as JSON. */
const BODY_LIMIT = 3 * 1024 * 1024;
const TOO_BIG = "The world is over the limit of 1 MiB.";

const tags = ["Worlds"];
const params = z.object({ id: z.string() });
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
  const workers = createWorkers<typeof Jobs>(threadModule(import.meta.url, "worker"));
  app.addHook("onClose", () => workers.close());

  readBodiesWith(app, async (bytes, type) => {
    const source = await decodeText(bytes);
    const isJson = type.includes("json") || /^\s*\{\s*"/.test(source);
    return isJson ? parseJson(bytes, "The body") : { source };
  });
  // An empty file arrives as no body at all.
  app.addHook("preValidation", async (request) => {
    if (request.headers["content-length"] === "0") request.body = { source: "" };
  });

  async function check(source: string): Promise<Worlds.WorldCheck> {
    const report = await workers.run("reportOn", source);
    if (!("problems" in report)) return report;

    const { problems } = report;
    if (Buffer.byteLength(source) > MOST_WORLD_BYTES) {
      throw new Problem(413, "too_big", TOO_BIG, { problems });
    }
    const detail = problems.map(({ line, message }) => `Line ${line}: ${message}`).join(" ");
    throw new Problem<Worlds.WorldProblemCode>(422, "bad_world", detail, { problems });
  }

  app.post(
    "/worlds/check",
    {
      ...withFile,
      schema: {
        ...upload,
        operationId: "checkWorld",
        summary: "Check, map and solve a world without keeping it",
        description:
          "It needs no token. A world that cannot be played is refused with its `problems`.",
        response: responses({ 200: Worlds.WorldCheck }),
      },
    },
    ({ body }) => check(body.source),
  );

  app.post(
    "/worlds",
    {
      ...withFile,
      schema: {
        ...upload,
        operationId: "createWorld",
        summary: "Upload a world",
        description: "Play it by sending its `id` as the `world` option of the cat's adventure.",
        security: TOKEN_NEEDED,
        response: responses({ 201: Worlds.WorldCard }),
      },
    },
    async ({ player, body: { source } }, reply) => {
      const author = requirePlayer(player);
      const report = await check(source);
      const row = await store.write(async (db) => {
        await refuseIfFull(db, author);
        return saveWorld(db, { id: newId(), author_id: author.id }, source, report);
      });
      return reply.code(201).send(cardOf(row, author));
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
        description: "Answers with the new text's report.",
        security: TOKEN_NEEDED,
        params,
        response: responses({ 200: Worlds.WorldCard }),
      },
    },
    async ({ player, params: { id }, body: { source } }) => {
      const author = requirePlayer(player);
      const report = await check(source);
      const row = await store.write(async (db) =>
        saveWorld(db, await ownWorld(db, id, author), source, report),
      );
      return cardOf(row, author);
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
    ({ player, params: { id } }) => store.read((db) => readWorld(db, id, player)),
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
      await store.write(async (db) => {
        await ownWorld(db, id, requirePlayer(player));
        await db.deleteFrom("worlds").where("id", "=", id).execute();
      });
      return reply.code(204).send();
    },
  );
};
