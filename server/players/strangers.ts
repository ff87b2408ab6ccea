import type { FastifyInstance, FastifyRequest } from "fastify";
import type { Config } from "../platform/config.ts";
import { Problem } from "../platform/problem.ts";
import type { Player } from "./repository.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** It answers without a token whatever `SIGNUP` is, so it must show no player and check before it makes one. */
    forStrangers?: boolean;
  }
}

/** Unless `SIGNUP` is `open`, every route needs a token, a game's own too, except those that say otherwise. */
export function keepOutStrangers(app: FastifyInstance, config: Config): void {
  if (config.SIGNUP === "open") return;
  app.addHook("onRequest", async (request) => {
    if (!isForStrangers(request) && !request.screen) refuseStranger(config, request.player);
  });
}

/** The routes that the API's description hides are the pages, their files and that description. */
export function isForStrangers({ routeOptions, is404 }: FastifyRequest): boolean {
  return is404 || Boolean(routeOptions.config.forStrangers ?? routeOptions.schema?.hide);
}

export function refuseStranger({ SIGNUP }: Config, player: Player | undefined): void {
  if (SIGNUP === "open" || player) return;
  const detail = "This server is for its own players. Send a token: POST /login gives one.";
  throw new Problem(401, "no_token", detail, {
    say: "This server is for its own players. Log in first.",
  });
}
