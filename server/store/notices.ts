import pg from "pg";
import type { Notice } from "./engine.ts";

export const CHANNEL = "guildhall";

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
