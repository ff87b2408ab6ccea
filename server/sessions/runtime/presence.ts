import { newId } from "../../platform/random.ts";
import type { Db } from "../../platform/database/schema.ts";
import type { Store } from "../../platform/store/store.ts";

/** A server that is killed leaves its players looking connected for this long at most. */
const LAPSE_MS = 45_000;

export type Presence = ReturnType<typeof createPresence>;

/** Tells the other servers whose sockets this one holds, and which hosts it hears from. It is a courtesy, so its failures are let go. */
export function createPresence(store: Store) {
  const server = newId();
  const until = () => new Date(Date.now() + LAPSE_MS).toISOString();
  const quietly = (writing: Promise<unknown>) => void writing.catch(() => undefined);

  async function renew(db: Db): Promise<void> {
    await db.updateTable("presence").set({ until: until() }).where("server", "=", server).execute();
    for (const table of ["presence", "sightings"] as const)
      await db.deleteFrom(table).where("until", "<", new Date().toISOString()).execute();
  }
  const renewing = store.shared
    ? setInterval(() => quietly(store.write(renew)), LAPSE_MS / 3).unref()
    : undefined;

  return {
    set(session_id: string, player_id: string, here: boolean): void {
      const row = { session_id, player_id, server };
      const change = async (db: Db) => {
        await db
          .deleteFrom("presence")
          .where((where) => where.and(row))
          .execute();
        if (here)
          await db
            .insertInto("presence")
            .values({ ...row, until: until() })
            .execute();
      };
      quietly(store.write(change, { notice: `session ${session_id}`, local: true }));
    },

    /** The ids of this session's players who are connected to other servers. */
    async elsewhere(sessionId: string): Promise<string[]> {
      if (!store.shared) return [];
      const rows = await store.read((db) =>
        db
          .selectFrom("presence")
          .select("player_id")
          .where("session_id", "=", sessionId)
          .where("server", "!=", server)
          .where("until", ">", new Date().toISOString())
          .orderBy("player_id")
          .execute(),
      );
      return rows.map(({ player_id }) => player_id);
    },

    /** A host has made a request here, and counts as present until this time. */
    sight(session_id: string, player_id: string, time: number): void {
      if (!store.shared) return;
      const lapse = { until: new Date(time).toISOString() };
      const change = (db: Db) =>
        db
          .insertInto("sightings")
          .values({ session_id, player_id, server, ...lapse })
          .onConflict((conflict) =>
            conflict.columns(["session_id", "player_id", "server"]).doUpdateSet(lapse),
          )
          .execute();
      quietly(store.write(change, { local: true }));
    },

    /** The latest such time that another server has stored, or 0. */
    async sightedUntil(session_id: string, player_id: string): Promise<number> {
      if (!store.shared) return 0;
      const rows = await store.read((db) =>
        db
          .selectFrom("sightings")
          .select("until")
          .where((where) => where.and({ session_id, player_id }))
          .where("server", "!=", server)
          .execute(),
      );
      return Math.max(0, ...rows.map((row) => Date.parse(row.until)));
    },

    close: () => clearInterval(renewing),
  };
}
