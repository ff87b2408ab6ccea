import type { AdminSetup } from "../../shared/protocol/admin.ts";
import type { SignedIn } from "../../shared/protocol/player.ts";
import { applyChange } from "../account/profile.ts";
import type { Db } from "../platform/database/schema.ts";
import { Problem } from "../platform/problem.ts";
import { newSecret } from "../platform/random.ts";
import type { Store } from "../platform/store/store.ts";
import { findByName } from "../players/names.ts";
import { hashPassword, isPassword } from "../players/passwords.ts";
import { newGuest, readProfile, type Player } from "../players/repository.ts";
import { hashOfToken, saveToken } from "../players/tokens.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { setAdmin } from "./players.ts";
import { logAct, saveAct } from "./record.ts";

const KEY_HOURS = 24;

/** The key for a link that makes an admin, unless there is one. Each server of several has a key of its own. */
export function offerFirstAdmin(store: Store): Promise<string | undefined> {
  const key = newSecret();
  return store.write(async (db) => {
    if (await hasAdmin(db)) return undefined;
    await db.deleteFrom("setup_keys").where("expires_at", "<", new Date().toISOString()).execute();
    const expires_at = new Date(Date.now() + KEY_HOURS * 3_600_000).toISOString();
    await db
      .insertInto("setup_keys")
      .values({ hash: hashOfToken(key), expires_at })
      .execute();
    return key;
  });
}

export async function checkSetupKey(db: Db, key: string): Promise<void> {
  const row = await db
    .selectFrom("setup_keys")
    .select("hash")
    .where("hash", "=", hashOfToken(key))
    .where("expires_at", ">", new Date().toISOString())
    .executeTakeFirst();
  if (row && !(await hasAdmin(db))) return;
  const detail = `This link is wrong, used, or more than ${KEY_HOURS} hours old. While there is no admin, the server prints a new one each time it starts.`;
  throw new Problem(403, "bad_setup_key", detail);
}

/** The admin is the player who has this name and password, or else the caller if they are a guest, or else a new player. */
export async function makeFirstAdmin(
  { store, log }: Services,
  caller: Player | undefined,
  { key, name, password }: AdminSetup,
): Promise<SignedIn> {
  const known = await store.read((db) => findByName(db, name));
  if (known && !(await isPassword(password, known.password, "admin"))) {
    const detail = `${known.name} has another password. Type that one, or choose a new name.`;
    throw new Problem(401, "bad_login", detail);
  }
  const hash = known ? undefined : await hashPassword(password, "admin");
  const fresh = known || caller?.guest ? undefined : newGuest(name);
  const id = known?.id ?? fresh?.player.id ?? caller?.id ?? "";
  const token = fresh?.token ?? newSecret();
  const act = { action: "first_admin", target: id, text: "Became the first admin, by the link." };

  const admin = await store.write(async (db) => {
    await checkSetupKey(db, key);
    await db.deleteFrom("setup_keys").execute();
    await (fresh ? fresh.save(db) : saveToken(db, token, id));
    if (hash) await applyChange(db, id, { name }, hash);
    await setAdmin(db, id, true);
    const profile = await readProfile(db, id);
    await saveAct(db, profile, act);
    return profile;
  });
  logAct(log, admin, act);
  return { ...admin, token };
}

async function hasAdmin(db: Db): Promise<boolean> {
  const admins = db.selectFrom("players").select("id").where("admin", "=", 1).limit(1);
  return (await admins.executeTakeFirst()) !== undefined;
}
