import { setTimeout as sleep } from "node:timers/promises";
import { expireKeys } from "../../players/once.ts";
import type { Services } from "./services.ts";
import type { Db } from "../../platform/database/schema.ts";
import { sweepDocuments } from "../../platform/store/documents.ts";
import { finishDeletions, hideSessions, purgeSessions } from "../storage/deletion.ts";

const SWEEP_EVERY_MS = 6 * 3_600_000;
const FIRST_SWEEP_MS = 60_000;
const DAY_MS = 24 * 3_600_000;
/** No index is kept for this, since every move would pay for it. The table is read a slice at a time. */
const SLICE = 100;

type Sweeper = Pick<Services, "config" | "store" | "live" | "games">;

/** Sweeps now and then, and gives the way to stop. */
export function runExpiry(services: Services): () => void {
  // The store logs its own failures, and the next sweep tries again.
  const sweep = () => void sweepStore(services).catch(() => undefined);
  const timers = [
    setTimeout(sweep, FIRST_SWEEP_MS).unref(),
    setInterval(sweep, SWEEP_EVERY_MS).unref(),
  ];
  return () => timers.forEach(clearTimeout);
}

export async function sweepStore(services: Sweeper): Promise<void> {
  await finishDeletions(services.store);
  await expireGuestGames(services);
  await expireKeys(services.store);
  await sweepDocuments(services.store);
}

/**
 * Deletes the games that never reached an ending, have had no move for GUEST_DAYS, and have no player with a
 * password. Those of a game that is not loaded could not be played, so they are kept.
 */
export async function expireGuestGames({ config, store, live, games }: Sweeper): Promise<void> {
  if (config.GUEST_DAYS === 0) return;
  const before = new Date(Date.now() - config.GUEST_DAYS * DAY_MS).toISOString();

  for (let after: string | undefined = ""; after !== undefined; await sleep(10)) {
    const from: string = after;
    const slice = await store.read((db) =>
      db
        .selectFrom("sessions")
        .select(["id", "game", "updated_at"])
        .where("id", ">", from)
        .orderBy("id")
        .limit(SLICE)
        .execute(),
    );
    after = slice.at(-1)?.id;

    const old = slice
      .filter(({ game, updated_at }) => games.has(game) && updated_at < before)
      .map(({ id }) => id);
    if (old.length === 0) continue;
    const gone = await store.write((db) => hideAbandoned(db, old, before));
    for (const id of gone) live.forget(id);
    await purgeSessions(store, gone);
  }
}

async function hideAbandoned(db: Db, ids: string[], before: string): Promise<string[]> {
  const withPassword = db
    .selectFrom("members")
    .innerJoin("players", "players.id", "members.player_id")
    .select("session_id")
    .where("session_id", "in", ids)
    .where("password", "is not", null);

  // An update, so that on PostgreSQL no other server can store a move between this and the hiding.
  const rows = await db
    .updateTable("sessions")
    .set({ updated_at: before })
    .where("id", "in", ids)
    .where("updated_at", "<", before)
    .where("status", "not in", ["won", "lost"])
    .where("id", "not in", withPassword)
    .returning("id")
    .execute();
  const abandoned = rows.map(({ id }) => id);
  await hideSessions(db, abandoned);
  return abandoned;
}
