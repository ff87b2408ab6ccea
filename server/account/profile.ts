import type { ProfileChange } from "../../shared/protocol/account.ts";
import type { Profile, SignedIn } from "../../shared/protocol/player.ts";
import { isRearrangement } from "../../shared/rules/adventurer.ts";
import { Problem } from "../platform/problem.ts";
import type { Services } from "../sessions/runtime/services.ts";
import type { Db } from "../platform/database/schema.ts";
import type { Store } from "../platform/store/store.ts";
import { refreshDailyTries } from "../sessions/commands/daily.ts";
import { closeEndedSockets } from "../sessions/runtime/ended-tokens.ts";
import { refuseIfNameTaken } from "../players/names.ts";
import { hashPassword, isPassword } from "../players/passwords.ts";
import { newGuest, readProfile, savePlayer, type Player } from "../players/repository.ts";
import { endTokens } from "../players/tokens.ts";
import { refuseIfLocked, removePhoto } from "./photos.ts";

export async function createPlayer(
  store: Store,
  { name, password }: { name: string; password?: string },
  caller: string,
): Promise<SignedIn> {
  const { player, token, save } = newGuest(name);
  const hash = password && (await hashPassword(password, caller));

  await store.write(async (db) => {
    await save(db);
    if (hash) await applyChange(db, player.id, {}, hash);
  });
  return { ...player, guest: !hash, token };
}

/** Replacing a password logs the player out everywhere else. A guest's first one does not. */
export async function changeProfile(
  services: Services,
  player: Player,
  change: ProfileChange,
): Promise<Profile> {
  const { store } = services;
  const { id, tokenHash = "" } = player;
  if (change.name !== undefined && change.name !== player.name) refuseIfLocked(player);
  const hash = change.password && (await hashPassword(change.password, id));
  const replacing = hash && !player.guest;

  await store.write(
    async (db) => {
      await applyChange(db, id, change, hash);
      if (replacing) await endTokens(db, id, tokenHash);
    },
    { notice: `player ${id}` },
  );
  if (replacing) await closeEndedSockets(services, id);
  else if (hash) await refreshDailyTries(services, id);
  return store.read((db) => readProfile(db, id));
}

export async function checkCurrentPassword(
  store: Store,
  { id }: Player,
  tried: string | undefined,
): Promise<void> {
  const row = await store.read((db) =>
    db.selectFrom("players").select("password").where("id", "=", id).executeTakeFirst(),
  );
  if (await isPassword(tried ?? "", row?.password, id)) return;
  if (tried !== undefined)
    throw new Problem(403, "bad_password", "That is not your present password.");
  throw new Problem(
    403,
    "bad_password",
    'To replace your password, send the one that you have as "currentPassword".',
    { say: "Type your present password." },
  );
}

/** Reads inside the transaction, so that an expedition that has just ended is not undone. */
export async function applyChange(
  db: Db,
  id: string,
  change: ProfileChange,
  password: string | undefined,
): Promise<void> {
  const now = await readProfile(db, id);
  const {
    name = now.name,
    portrait = now.portrait,
    traits = now.traits,
    looking = now.looking,
  } = change;
  const guest = now.guest && !password;

  if (!isRearrangement(traits, now.traits)) {
    const scores = Object.values(now.traits).sort((one, other) => other - one);
    throw new Problem(
      422,
      "bad_traits",
      `Traits can only be rearranged. Yours are ${scores.join(", ")}.`,
    );
  }
  if (!guest && (change.name || now.guest)) await refuseIfNameTaken(db, now, name);

  await savePlayer(db, { ...now, name, portrait, traits, looking, guest });
  if (change.portrait) await removePhoto(db, id);
  if (password) await db.updateTable("players").set({ password }).where("id", "=", id).execute();
}
