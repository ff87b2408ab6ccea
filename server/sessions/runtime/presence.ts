import type { Db } from "../../platform/database/schema.ts";
import { inBatches } from "../../platform/batches.ts";
import type { Store } from "../../platform/store/store.ts";

/** A server that is killed leaves its players looking connected for this long at most. */
const LAPSE_MS = 45_000;
/** Its rows are this server's alone, so it holds nobody. */
const OWN_ROWS = { players: [] };

/** In place of a player's id, for a session whose sockets here are none of a party's seats. */
export const ONLOOKER = "";

export type Presence = ReturnType<typeof createPresence>;

/** Tells the other servers which sessions this one has sockets on and whose they are, and which hosts it hears from. */
export function createPresence(store: Store) {
  const { server } = store;
  const fromNow = () => new Date(Date.now() + LAPSE_MS).toISOString();
  const quietly = (writing: Promise<unknown>) => void writing.catch(() => undefined);

  async function renew(db: Db): Promise<void> {
    await db
      .updateTable("presence")
      .set({ until: fromNow() })
      .where("server", "=", server)
      .execute();
    for (const table of ["presence", "sightings"] as const)
      await db.deleteFrom(table).where("until", "<", new Date().toISOString()).execute();
  }
  const renewing = store.shared
    ? setInterval(() => quietly(store.write(renew, OWN_ROWS)), LAPSE_MS / 3).unref()
    : undefined;

  const set = inBatches<[sessionId: string, players: string[]], void>(async (changes) => {
    const latest = new Map(changes);
    const [ids, until] = [[...latest.keys()], fromNow()];
    const rows = [...latest].flatMap(([session_id, players]) =>
      players.map((player_id) => ({ session_id, player_id, server, until })),
    );
    async function replace(db: Db): Promise<void> {
      await db
        .deleteFrom("presence")
        .where("server", "=", server)
        .where("session_id", "in", ids)
        .execute();
      if (rows.length > 0) await db.insertInto("presence").values(rows).execute();
    }
    await store.write(replace, { ...OWN_ROWS, notice: ids.map((id) => `session ${id}` as const) });
    return changes.map(() => undefined);
  });

  const sight = inBatches<{ session_id: string; player_id: string; until: string }, void>(
    async (sightings) => {
      const latest = new Map(
        sightings.map((one) => [one.session_id + one.player_id, { ...one, server }]),
      );
      const save = (db: Db) =>
        db
          .insertInto("sightings")
          .values([...latest.values()])
          .onConflict((conflict) =>
            conflict
              .columns(["session_id", "player_id", "server"])
              .doUpdateSet((row) => ({ until: row.ref("excluded.until") })),
          )
          .execute();
      await store.write(save, OWN_ROWS);
      return sightings.map(() => undefined);
    },
  );

  return {
    /** Replaces the list of those who are connected to a session here. */
    set: (sessionId: string, players: string[]): Promise<void> => set([sessionId, players]),

    /** A host has made a request here, and counts as present until this time. It is a courtesy, so a failure is let go. */
    sight(session_id: string, player_id: string, time: number): void {
      if (store.shared)
        quietly(sight({ session_id, player_id, until: new Date(time).toISOString() }));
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
