// `guildhall`: a server to start, or to register in a Fastify app of your own.
import type { FastifyPluginAsync } from "fastify";
import { mount, type MountOptions } from "./mount.ts";
import { readConfig, type Environment } from "./platform/config.ts";

export interface GuildhallOptions extends MountOptions {
  /** By the names of the environment variables. Pass `process.env` to use those. */
  settings?: Environment;
}

/** A Fastify plugin. Its hooks, parsers and error handler apply to its own routes only. */
export const guildhall: FastifyPluginAsync<GuildhallOptions> = (
  app,
  { settings = {}, ...options },
) => mount(app, readConfig(settings), options);

export { writeAsAdmin, type Act } from "./admin/record.ts";
export { builtInGames } from "./games/registry.ts";
export { readSettings, type Environment } from "./platform/config.ts";
export type { Db, Tables } from "./platform/database/schema.ts";
export type { Allowance } from "./platform/http/allowances.ts";
export { responses, TOKEN_NEEDED, TOKEN_OPTIONAL, type Routes } from "./platform/http/routing.ts";
export { Problem } from "./platform/problem.ts";
export { StartError } from "./platform/start-error.ts";
export { hashOfDocument, releaseDocument, saveDocument } from "./platform/store/documents.ts";
export type { Store, Write } from "./platform/store/store.ts";
export { requireAdmin, requirePlayer } from "./players/identify.ts";
export { once, RETRY_HEADERS, type Keep } from "./players/once.ts";
export type { Player } from "./players/repository.ts";
export type {
  AdminCommand,
  Backend,
  FileFormat,
  GamePlugin,
  Host,
  Preview,
} from "./plugins/plugin.ts";
export type { Session } from "./sessions/model/session.ts";
export { startServer, type RunningServer, type StartOptions } from "./start.ts";
