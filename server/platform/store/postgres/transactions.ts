import { setTimeout as sleep } from "node:timers/promises";
import { CompiledQuery } from "kysely";
import pg from "pg";
import type { Db } from "../../database/schema.ts";
import { codeOf } from "../../error-details.ts";
import { ABANDONED_MS, LOCK_WAIT_MS } from "./timeouts.ts";

/** How often a transaction is run, by what stopped it. */
const TRIES: Record<string, number> = {
  // It could not be serialized, or was in a deadlock.
  "40001": 30,
  "40P01": 5,
  // A row has come or gone since it looked. The next try sees that, and can say so in its own words.
  "23503": 2,
  "23505": 2,
};
const BACK_OFF_MS = 4;

/** Runs a change in a transaction of its own, again if another got in its way. See `WriteOptions` for `players`. */
export function transact<Done>(
  db: Db,
  change: (db: Db) => Promise<Done>,
  players: string[] | undefined,
): Promise<Done> {
  return retried(() =>
    db.connection().execute((connection) => tryOnce(connection, change, players)),
  );
}

export async function retried<Done>(transaction: () => Promise<Done>): Promise<Done> {
  for (let tries = 1; ; tries++) {
    try {
      return await transaction();
    } catch (error) {
      if (tries >= (TRIES[codeOf(error) ?? ""] ?? 1)) throw error;
      await sleep(Math.random() * BACK_OFF_MS * tries);
    }
  }
}

async function tryOnce<Done>(
  connection: Db,
  change: (db: Db) => Promise<Done>,
  players: string[] | undefined,
): Promise<Done> {
  const run = (text: string) => connection.executeQuery(CompiledQuery.raw(text));
  try {
    await run(opening(players));
    const done = await change(connection);
    await run("commit");
    return done;
  } catch (error) {
    // If this fails the connection is broken, and the transaction ends with it.
    await run("rollback").catch(() => undefined);
    throw error;
  }
}

/** One message, and so one round trip. Its settings end with the transaction, as a pooler needs. */
function opening(players: string[] | undefined): string {
  const ids = players?.map((id) => pg.escapeLiteral(id)).join(", ");
  return [
    `begin isolation level ${players ? "read committed" : "serializable"}`,
    `set local lock_timeout = ${LOCK_WAIT_MS}`,
    `set local idle_in_transaction_session_timeout = ${ABANDONED_MS}`,
    // In one order, so that two such writes cannot deadlock.
    ...(ids ? [`select from players where id in (${ids}) order by id for no key update`] : []),
  ].join("; ");
}
