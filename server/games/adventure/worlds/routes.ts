import { z } from "zod";
import { MOST_WORLD_BYTES } from "../../../../shared/games/adventure/content/numbers.ts";
import * as Worlds from "../../../../shared/games/adventure/protocol/worlds.ts";
import { decodeText } from "../../../platform/decode-text.ts";
import { readBodiesWith } from "../../../platform/http/bodies.ts";
import {
  answers,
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
import { cardOf, keepWorld, listWorlds, ownWorld, readWorld, refuseIfFull } from "./repository.ts";
import type * as Jobs from "./worker.ts";

/** A world of 1 MiB can be twice that as UTF-16, and more as JSON. */
const BODY_LIMIT = 3 * 1024 * 1024;
const TOO_BIG = "The world is over the limit of 1 MiB.";

const tags = ["Worlds"];
const params = z.object({ id: z.string() });
const withFile = {
  bodyLimit: BODY_LIMIT,
  config: { allowance: "workshop", tooBig: TOO_BIG },
} as const;
const upload = {
  tags,
  description: "Also takes the raw file as `text/plain`.",
  body: Worlds.WorldFile,
};

export const worldRoutes: Routes = async (app, { store }) => {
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
    throw new Problem(422, "bad_world", detail, { problems });
  }

  app.post(
    "/worlds/check",
    {
      ...withFile,
      schema: {
        ...upload,
        summary: "Check, map and solve a world without keeping it",
        response: answers({ 200: Worlds.WorldCheck }),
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
        summary: "Upload a world",
        security: TOKEN_NEEDED,
        response: answers({ 201: Worlds.WorldCard }),
      },
    },
    async ({ player, body: { source } }, reply) => {
      const author = requirePlayer(player);
      const report = await check(source);
      const row = await store.write(async (db) => {
        await refuseIfFull(db, author);
        return keepWorld(db, { id: newId(), author_id: author.id }, source, report);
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
        summary: "Replace a world of yours; games in progress keep the old one",
        security: TOKEN_NEEDED,
        params,
        response: answers({ 200: Worlds.WorldCard }),
      },
    },
    async ({ player, params: { id }, body: { source } }) => {
      const author = requirePlayer(player);
      const report = await check(source);
      const row = await store.write(async (db) =>
        keepWorld(db, await ownWorld(db, id, author), source, report),
      );
      return cardOf(row, author);
    },
  );

  app.get(
    "/worlds",
    {
      schema: {
        tags,
        summary: "List the built-in worlds and your own",
        security: TOKEN_OPTIONAL,
        response: answers({ 200: Worlds.WorldList }),
      },
    },
    async ({ player }) => ({ worlds: await store.read((db) => listWorlds(db, player)) }),
  );

  app.get(
    "/worlds/:id",
    {
      schema: {
        tags,
        summary: "Read about a world",
        security: TOKEN_OPTIONAL,
        params,
        response: answers({ 200: Worlds.WorldPage }),
      },
    },
    ({ player, params: { id } }) => store.read((db) => readWorld(db, id, player)),
  );

  app.delete(
    "/worlds/:id",
    {
      schema: {
        tags,
        summary: "Delete a world of yours",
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
