import { readFile } from "node:fs/promises";
import { join } from "node:path";
import files from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Config } from "../platform/config.ts";
import { allowFraming } from "../platform/http/security.ts";
import { PACKAGE_ROOT } from "../platform/package.ts";
import { Problem } from "../platform/problem.ts";
import type { Backend } from "../plugins/plugin.ts";
import { findGame } from "../sessions/model/games.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { HALL, INVITATION, platformPages, PREVIEW_IMAGE, withPreview } from "./previews.ts";

const BUILT_CLIENT = join(PACKAGE_ROOT, "dist", "browser");

/** Serves the browser client: one document for every page, and its files, named by their content. */
export async function servePages(
  app: FastifyInstance,
  services: Services,
  backends: Backend[],
): Promise<void> {
  const { config, games } = services;
  await app.register(files, {
    root: join(BUILT_CLIENT, "assets"),
    prefix: "/assets/",
    preCompressed: true,
    setHeaders: (response) => void response.setHeader("vary", "accept-encoding"),
    immutable: true,
    maxAge: "1y",
    index: false,
    decorateReply: false,
  });

  const hidden = { schema: { hide: true } };
  // It alone has no hash in its name, since other sites keep its address.
  app.get(PREVIEW_IMAGE, hidden, async (_request, reply) => {
    const image = await readFile(join(BUILT_CLIENT, PREVIEW_IMAGE));
    return reply.type("image/png").header("cache-control", "public, max-age=3600").send(image);
  });

  const pages = [platformPages(services), ...backends.map((backend) => backend.pages ?? {})];
  for (const [page, previewer] of pages.flatMap((some) => Object.entries(some))) {
    const previewOf = config.SIGNUP === "open" || page === INVITATION ? previewer : null;
    app.get<{ Params: { id?: string } }>(page, hidden, async ({ params: { id = "" } }, reply) =>
      // What a stranger may not see has no preview. The page itself asks again, with a token.
      sendDocument(reply, config, await previewOf?.(id).catch(() => HALL)),
    );
  }

  app.get<{ Params: { game: string } }>("/embed/:game", hidden, (request, reply) => {
    findGame(games, request.params.game);
    allowFraming(reply, config);
    return sendDocument(reply, config);
  });
}

/** A browser gets the client, which has a page for being lost. Anything else gets a problem. */
export function answerUnknownRoutes(app: FastifyInstance, config: Config): void {
  app.setNotFoundHandler((request, reply) => {
    if (request.method === "GET" && request.headers.accept?.includes("text/html"))
      return sendDocument(reply.code(404), config);
    const [path] = request.url.split("?");
    const detail = `There is no ${request.method} ${path}. The routes are listed at /docs.`;
    throw new Problem(404, "unknown_route", detail);
  });
}

async function sendDocument(reply: FastifyReply, config: Config, preview = HALL) {
  const { protocol, host, url } = reply.request;
  const [path = ""] = url.split("?");
  const built = await readFile(join(BUILT_CLIENT, "index.html"), "utf8");
  // The client needs these before it draws anything, so they come with the page.
  const { SIGNUP, PORTRAITS, PUBLIC_URL = "" } = config;
  const rules = `data-signup="${SIGNUP}" data-portraits="${PORTRAITS}" data-address="${PUBLIC_URL}"`;
  const page = built.replace("<html ", `<html ${rules} `);
  return reply
    .type("text/html; charset=utf-8")
    .send(withPreview(page, preview, config.PUBLIC_URL ?? `${protocol}://${host}`, path));
}
