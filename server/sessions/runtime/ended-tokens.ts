import { Problem } from "../../platform/problem.ts";
import type { Services } from "./services.ts";

const TOKENS_AT_ONCE = 500;

/** A socket outlives the check of its token, so it must be ended when the token is. With no id, all are checked. */
export async function closeEndedSockets(
  { live, store }: Services,
  playerId?: string,
): Promise<void> {
  const suspects = live
    .watchers()
    .filter(({ player }) => player && (playerId ?? player.id) === player.id);

  for (let from = 0; from < suspects.length; from += TOKENS_AT_ONCE) {
    const some = suspects.slice(from, from + TOKENS_AT_ONCE);
    const hashes = some.map(({ player }) => player?.tokenHash ?? "");
    const rows = await store.read((db) =>
      db.selectFrom("tokens").select("hash").where("hash", "in", hashes).execute(),
    );
    const good = new Set(rows.map(({ hash }) => hash));

    for (const watcher of some.filter(({ player }) => !good.has(player?.tokenHash ?? ""))) {
      watcher.dismiss(new Problem(401, "bad_token", "You have been logged out."));
    }
  }
}
