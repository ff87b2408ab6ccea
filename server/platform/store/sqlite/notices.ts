import type { Notice } from "../../database/engine.ts";
import { READINESS, type Db } from "../../database/schema.ts";

const LOOK_EVERY_MS = 500;

/**
 * SQLite passes no messages between processes. So each keeps a count of its announcements in a table, and
 * hears "anything" when another's count moves.
 */
export function createNotices(db: Db, sender: string) {
  let looking: NodeJS.Timeout | undefined;

  async function othersCounts(): Promise<string> {
    const others = db
      .selectFrom("announcers")
      .selectAll()
      .where("sender", "not in", [sender, READINESS]);
    return JSON.stringify(await others.execute());
  }

  function listen(hear: (notice: Notice) => void): void {
    let heard: string | undefined;
    async function look(): Promise<void> {
      // The next query will report whatever is wrong.
      const counts = await othersCounts().catch(() => heard);
      if (heard !== undefined && counts !== heard) hear("anything");
      heard = counts;
    }
    void look();
    looking = setInterval(() => void look(), LOOK_EVERY_MS).unref();
  }

  return {
    announcement: db
      .insertInto("announcers")
      .values({ sender, count: 1 })
      .onConflict((known) =>
        known.column("sender").doUpdateSet((row) => ({ count: row("count", "+", 1) })),
      )
      .compile(),
    listen,
    stop: () => clearInterval(looking),
  };
}
