import { join } from "node:path";
import files from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { findGame } from "../games/registry.ts";
import { PACKAGE_ROOT } from "../package.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { allowFraming } from "./security.ts";

const BUILT_CLIENT = join(PACKAGE_ROOT, "dist", "browser");
const PAGES = ["/", "/play/:id", "/join/:code", "/adventurer"];

/** Serves the browser client: one document for every page, and its files, named by their content. */
export async function servePages(app: FastifyInstance, { config, games }: Services): Promise<void> {
  await app.register(files, {
    root: join(BUILT_CLIENT, "assets"),
    prefix: "/assets/",
    immutable: true,
    maxAge: "1y",
    index: false,
  });

  const hidden = { schema: { hide: true } };
  for (const page of PAGES) app.get(page, hidden, (_request, reply) => sendDocument(reply));

  app.get<{ Params: { game: string } }>("/embed/:game", hidden, (request, reply) => {
    findGame(games, request.params.game);
    allowFraming(reply, config);
    return sendDocument(reply);
  });

  app.setNotFoundHandler((request, reply) => {
    if (request.method === "GET" && request.headers.accept?.includes("text/html")) {
      return sendDocument(reply.code(404));
    }
    const [path] = request.url.split("?");
    const detail = `There is no ${request.method} ${path}. The routes are listed at /docs.`;
    throw new Problem(404, "unknown_route", detail);
  });
}

function sendDocument(reply: FastifyReply): FastifyReply {
  return reply.sendFile("index.html", BUILT_CLIENT, { cacheControl: false });
}
