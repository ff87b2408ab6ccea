import { setTimeout as rest } from "node:timers/promises";
import { expireKeys } from "../../players/once.ts";
import type { Services } from "./services.ts";
import type { Db } from "../../platform/database/schema.ts";
import { deleteUnusedDocuments } from "../../platform/store/documents.ts";

const SWEEP_EVERY_MS = 6 * 3_600_000;
const FIRST_SWEEP_MS = 60_000;
const DAY_MS = 24 * 3_600_000;
/** No index is kept for this, since every move would pay for it. The table is read a slice at a time. */
const SLICE = 500;

/** Sweeps now and then, and gives the way to stop. */
export function runExpiry(services: Services): () => void {
  const sweep = () =>
    void Promise.allSettled([expireGuestGames(services), services.store.write(expireKeys)]);
  const timers = [
    setTimeout(sweep, FIRST_SWEEP_MS).unref(),
    setInterval(sweep, SWEEP_EVERY_MS).unref(),
  ];
  return () => timers.forEach(clearTimeout);
}

/**
 * Deletes the games that never reached an ending, have had no move for GUEST_DAYS, and have no player with a
 * password. Those of a game that is not loaded could not be played, so they are kept.
 */
export async function expireGuestGames({
  config,
  store,
  live,
  games,
}: Pick<Services, "config" | "store" | "live" | "games">): Promise<void> {
  if (config.GUEST_DAYS === 0) return;
  const before = new Date(Date.now() - config.GUEST_DAYS * DAY_MS).toISOString();

  for (let after: string | undefined = ""; after !== undefined; await rest(10)) {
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
    const gone = old.length > 0 ? await store.write((db) => deleteAbandoned(db, old, before)) : [];
    for (const { id } of gone) live.forget(id);
  }
  await store.write(deleteUnusedDocuments);
}

function deleteAbandoned(db: Db, ids: string[], before: string) {
  const withPassword = db
    .selectFrom("members")
    .innerJoin("players", "players.id", "members.player_id")
    .select("session_id")
    .where("session_id", "in", ids)
    .where("password", "is not", null);

  return db
    .deleteFrom("sessions")
    .where("id", "in", ids)
    .where("updated_at", "<", before)
    .where("status", "not in", ["won", "lost"])
    .where("id", "not in", withPassword)
    .returning("id")
    .execute();
}
