import { sql } from "kysely";
import pg from "pg";
import type { Notice } from "../../database/engine.ts";
import type { Db } from "../../database/schema.ts";
import { inBatches } from "../../batches.ts";
import { socketOf } from "./pool.ts";

/** Every server listens to this, and to a channel of its own for the sessions that it has sockets on. */
const CHANNEL = "guildhall";
/** A payload must be under 8,000 bytes. */
const NOTICES_A_PAYLOAD = 200;
const RETRY_MS = 500;
const PING_MS = 5000;

/**
 * Hears what other servers announce, on a connection of its own. Whatever was announced while that was
 * down is lost, so each new connection begins by hearing "anything". Gives the way to stop.
 */
export function listenForNotices(
  settings: pg.ClientConfig,
  self: string,
  hear: (notice: Notice) => void,
) {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;

  function connect(): void {
    const mine = (client = new pg.Client({ ...settings, query_timeout: PING_MS }));
    mine.on("error", () => giveUp(mine));
    mine.on("end", () => giveUp(mine));
    mine.on("notification", ({ payload = "" }) => {
      const [sender, ...notices] = payload.split(",");
      if (sender !== self) for (const notice of notices) hear(notice as Notice);
    });
    mine
      .connect()
      .then(() => mine.query(`listen ${CHANNEL}; listen ${CHANNEL}_${self}`))
      .then(
        () => client === mine && hear("anything"),
        () => giveUp(mine),
      );
  }

  function giveUp(broken: pg.Client | undefined): void {
    if (!broken || client !== broken) return;
    client = undefined;
    socketOf(broken).destroy();
    retry = setTimeout(connect, RETRY_MS).unref();
  }

  // A connection can die without closing.
  const pinging = setInterval(() => {
    const pinged = client;
    pinged?.query("select 1").catch(() => giveUp(pinged));
  }, PING_MS).unref();

  connect();
  return (): void => {
    const last = client;
    client = undefined;
    clearTimeout(retry);
    clearInterval(pinging);
    if (last) socketOf(last).destroy();
  };
}

/** Tells every server, if and when the transaction commits. Such commits take turns, so it is for rare news. */
export async function announce(db: Db, sender: string, notices: Notice[]): Promise<void> {
  for (const notice of notices)
    await sql`select pg_notify(${CHANNEL}, ${`${sender},${notice}`})`.execute(db);
}

const TELL_WATCHERS = `
  select pg_notify('${CHANNEL}_' || server, $1 || ',' || string_agg(distinct 'session ' || session_id, ','))
  from presence where session_id = any($2) and server <> $1 group by server`;

/**
 * Gives the way to tell of a session's change, once it is committed, to just the servers that have a socket on
 * it. One that misses the notice finds the change at its next look round, so a failure here is let go.
 */
export function createSessionNotices(pool: pg.Pool, sender: string): (id: string) => Promise<void> {
  return inBatches<string, void>(async (ids) => {
    for (let from = 0; from < ids.length; from += NOTICES_A_PAYLOAD) {
      const some = ids.slice(from, from + NOTICES_A_PAYLOAD);
      await pool.query(TELL_WATCHERS, [sender, some]).catch(() => undefined);
    }
    return ids.map(() => undefined);
  });
}
