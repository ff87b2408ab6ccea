import { sql, type CompiledQuery } from "kysely";
import pg from "pg";
import type { Notice } from "../../database/engine.ts";
import type { Db } from "../../database/schema.ts";

const CHANNEL = "guildhall";
/** A payload must be under 8,000 bytes. */
const NOTICES_A_PAYLOAD = 200;
const RETRY_MS = 500;
const PING_MS = 15_000;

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
      .then(() => mine.query(`listen ${CHANNEL}`))
      .then(
        () => client === mine && hear("anything"),
        () => giveUp(mine),
      );
  }

  function giveUp(broken: pg.Client | undefined): void {
    if (!broken || client !== broken) return;
    client = undefined;
    broken.end().catch(() => undefined);
    retry = setTimeout(connect, RETRY_MS).unref();
  }

  // A connection can die without closing.
  const pinging = setInterval(() => {
    const pinged = client;
    pinged?.query("select 1").catch(() => giveUp(pinged));
  }, PING_MS).unref();

  connect();
  return async (): Promise<void> => {
    const last = client;
    client = undefined;
    clearTimeout(retry);
    clearInterval(pinging);
    await last?.end().catch(() => undefined);
  };
}

/** The statements that send these notices. */
export function announcements(db: Db, sender: string, notices: Notice[]): CompiledQuery[] {
  const queries = [];
  for (let from = 0; from < notices.length; from += NOTICES_A_PAYLOAD) {
    const payload = [sender, ...notices.slice(from, from + NOTICES_A_PAYLOAD)].join(",");
    queries.push(sql`select pg_notify(${CHANNEL}, ${payload})`.compile(db));
  }
  return queries;
}
