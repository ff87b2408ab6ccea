import { readFile } from "node:fs/promises";
import { join } from "node:path";
import files from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { findGame } from "../plugins/plugin.ts";
import { PACKAGE_ROOT } from "../platform/package.ts";
import { Problem } from "../platform/problem.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { HALL, PREVIEWS, withPreview } from "./previews.ts";
import { allowFraming } from "../platform/http/security.ts";

const BUILT_CLIENT = join(PACKAGE_ROOT, "dist", "browser");
const PLAIN_PAGES = [
  "/",
  "/adventurer",
  "/scores",
  "/replay/:id",
  "/workshop",
  "/workshop/edit",
  "/workshop/edit/:id",
  "/workshop/queue",
  "/workshop/worlds",
  "/workshop/worlds/:id",
];

/** Serves the browser client: one document for every page, and its files, named by their content. */
export async function servePages(app: FastifyInstance, services: Services): Promise<void> {
  const { config, games } = services;
  await app.register(files, {
    root: join(BUILT_CLIENT, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    setHeaders: (response) => void response.setHeader("vary", "accept-encoding"),
    immutable: true,
    maxAge: "1y",
    index: false,
  });

  async function sendDocument(reply: FastifyReply, preview = HALL): Promise<FastifyReply> {
    const { protocol, host } = reply.request;
    const page = await readFile(join(BUILT_CLIENT, "index.html"), "utf8");
    return reply
      .type("text/html; charset=utf-8")
      .send(withPreview(page, preview, config.PUBLIC_URL ?? `${protocol}://${host}`));
  }

  const hidden = { schema: { hide: true } };
  for (const page of PLAIN_PAGES) app.get(page, hidden, (_request, reply) => sendDocument(reply));

  for (const [page, previewOf] of Object.entries(PREVIEWS)) {
    app.get<{ Params: { id: string } }>(page, hidden, async ({ params }, reply) =>
      // What a stranger may not see has no preview. The page itself asks again, with a token.
      sendDocument(reply, await previewOf(services, params.id).catch(() => HALL)),
    );
  }

  app.get<{ Params: { game: string } }>("/embed/:game", hidden, (request, reply) => {
    findGame(games, request.params.game);
    allowFraming(reply, config);
    return sendDocument(reply);
  });

  app.setNotFoundHandler((request, reply) => {
    if (request.method === "GET" && request.headers.accept?.includes("text/html"))
      return sendDocument(reply.code(404));
    const [path] = request.url.split("?");
    throw new Problem(
      404,
      "unknown_route",
      `There is no ${request.method} ${path}. The routes are listed at /docs.`,
    );
  });
}
