import type { Socket } from "node:net";
import type { FastifyBaseLogger } from "fastify";
import pg from "pg";
import { SILENCE_MS } from "./timeouts.ts";

const TYPES = new pg.TypeOverrides();
TYPES.setTypeParser(pg.types.builtins.INT8, Number);
TYPES.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** It sets nothing on a connection, since a pooler may refuse that or pass it on to another client. */
export const settingsFor = (connectionString: string): pg.ClientConfig => ({
  connectionString,
  connectionTimeoutMillis: SILENCE_MS,
  keepAlive: true,
  keepAliveInitialDelayMillis: SILENCE_MS,
  types: TYPES,
});

export function openPool(connectionString: string, max: number, log: FastifyBaseLogger): pg.Pool {
  const pool = new pg.Pool({ ...settingsFor(connectionString), max });
  // A connection that breaks is replaced by the pool. Unheard, its error would end the process.
  pool.on("error", (error) => log.warn(`a database connection broke: ${error.message}`));
  pool.on("connect", (client) => {
    client.on("error", () => undefined);
    const socket = socketOf(client);
    socket.on("timeout", () => socket.destroy(new Error("The database did not answer in time.")));
  });
  return pool;
}

/** Breaks any connection that goes silent while it is in use, which fails its query and frees its place. */
export function limitWaits(pool: pg.Pool): void {
  pool.on("acquire", (client) => socketOf(client).setTimeout(SILENCE_MS));
  pool.on("release", (_error, client) => socketOf(client).setTimeout(0));
}

export const socketOf = (client: pg.Client | pg.PoolClient): Socket =>
  client.connection.stream as Socket;
