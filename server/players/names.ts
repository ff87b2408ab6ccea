import { nameKey } from "../../shared/text/names.ts";
import type { Config } from "../platform/config.ts";
import type { Db } from "../platform/database/schema.ts";
import { Problem } from "../platform/problem.ts";
import type { Store } from "../platform/store/store.ts";
import { loginOf, type Player } from "./repository.ts";

/**
 * Refuses a name, for a player with a password, that looks like another such player's. Look-alikes that were
 * stored before this rule keep theirs.
 */
export async function refuseIfNameTaken(db: Db, player: Player, name: string): Promise<void> {
  const hasIt = !player.guest && nameKey(name) === nameKey(player.name);
  await addMissingKeys(db);
  const namesake = await db
    .selectFrom("players")
    .select("id")
    .where("login", "is not", null)
    .where(hasIt ? "login" : "name_key", "=", hasIt ? loginOf(name) : nameKey(name))
    .where("id", "!=", player.id)
    .executeTakeFirst();
  if (!namesake) return;

  const detail = `Somebody with a password is already called "${name}". Choose another name.`;
  throw new Problem(409, "name_taken", detail);
}

/** On an open server a guest may have any name, as released. Elsewhere nobody can pass for an admin. */
export async function refuseAdminsName(
  { config, store }: { config: Config; store: Store },
  caller: Player | undefined,
  name: string | undefined,
): Promise<void> {
  if (config.SIGNUP === "open" || name === undefined) return;
  const owner = await store.read((db) => findByName(db, name));
  if (owner?.admin && owner.id !== caller?.id)
    throw new Problem(409, "name_taken", "That is an admin's name. Choose another.");
}

/** The row of the player with a password who spells their name so, or else of the only one whose name looks so. */
export async function findByName(db: Db, name: string) {
  const named = db.selectFrom("players").selectAll().where("login", "is not", null);
  const exact = await named.where("login", "=", loginOf(name)).executeTakeFirst();
  if (exact) return exact;

  const alike = await named.where("name_key", "=", nameKey(name)).limit(2).execute();
  return alike.length === 1 ? alike[0] : undefined;
}

/** A migration cannot work out the keys, since SQL does not know Unicode's properties. */
async function addMissingKeys(db: Db): Promise<void> {
  const rows = await db
    .selectFrom("players")
    .select(["id", "name"])
    .where("login", "is not", null)
    .where("name_key", "is", null)
    .execute();
  for (const { id, name } of rows) {
    await db
      .updateTable("players")
      .set({ name_key: nameKey(name) })
      .where("id", "=", id)
      .execute();
  }
}
