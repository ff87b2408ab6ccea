import { Problem } from "../platform/problem.ts";
import { newCode } from "../platform/random.ts";
import type { Db } from "../platform/database/schema.ts";
import type { Store } from "../platform/store/store.ts";
import { findByName } from "../players/names.ts";
import { hashPassword } from "../players/passwords.ts";

const NEW_PASSWORD_LENGTH = 14;

export function setAdmin(store: Store, name: string, admin: boolean): Promise<void> {
  return store.write(async (db) => {
    await db
      .updateTable("players")
      .set({ admin: Number(admin) })
      .where("id", "=", await idOf(db, name))
      .execute();
  });
}

/** Gives the player a new random password, and logs them out everywhere. */
export async function resetPassword(store: Store, name: string): Promise<string> {
  const fresh = newCode(NEW_PASSWORD_LENGTH).toLowerCase();
  const password = await hashPassword(fresh);

  const id = await store.read((db) => idOf(db, name));
  await store.write(
    async (db) => {
      await db.updateTable("players").set({ password }).where("id", "=", id).execute();
      await db.deleteFrom("tokens").where("player_id", "=", id).execute();
      await db.deleteFrom("transfers").where("player_id", "=", id).execute();
    },
    { notice: `player ${id}` },
  );
  return fresh;
}

async function idOf(db: Db, name: string): Promise<string> {
  const row = await findByName(db, name.trim());
  if (row) return row.id;
  throw new Problem(
    404,
    "unknown_player",
    `No player with a password is called "${name}". A guest must set one first.`,
  );
}
