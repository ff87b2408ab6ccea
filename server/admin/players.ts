import { sql } from "kysely";
import type { LoginCodes, NewPlayers, PlayerChange } from "../../shared/protocol/admin.ts";
import type { Transfer } from "../../shared/protocol/player.ts";
import { listed } from "../../shared/text/english.ts";
import { nameKey } from "../../shared/text/names.ts";
import { saveLoginCode } from "../account/login-codes.ts";
import { removePhoto } from "../account/photos.ts";
import type { Db } from "../platform/database/schema.ts";
import { Problem } from "../platform/problem.ts";
import { newCode } from "../platform/random.ts";
import { noteHappening } from "../players/happenings.ts";
import { refuseIfNameTaken } from "../players/names.ts";
import { hashPassword } from "../players/passwords.ts";
import { newGuest, playerRow, profileOf, savePlayer } from "../players/repository.ts";
import { endTokens } from "../players/tokens.ts";
import type { Backend } from "../plugins/plugin.ts";
import { closeEndedSockets } from "../sessions/runtime/ended-tokens.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { writeAsAdmin, type Act, type Admin } from "./record.ts";
import { updateSeats } from "./seats.ts";

const NEW_PASSWORD_LENGTH = 14;

/** Gives what was changed. If it fails after the player's row is stored, sending it again finishes it. */
export async function changePlayer(
  services: Services,
  backends: Backend[],
  admin: Admin,
  id: string,
  change: PlayerChange,
): Promise<Act[]> {
  const { name, portrait, banned, locked, admin: isAdmin } = change;
  if (id === admin.id && (banned || isAdmin === false))
    throw badChange("You cannot do that to yourself. Another admin can.");

  const write = async (db: Db) =>
    [
      name !== undefined && (await rename(db, id, name)),
      portrait !== undefined && (await setPortrait(db, id, portrait)),
      locked !== undefined && (await setLocked(db, id, locked)),
      isAdmin === false && (await setAdmin(db, id, false)),
      banned !== undefined && (await setBanned(db, backends, id, banned)),
      isAdmin === true && (await setAdmin(db, id, true)),
    ].filter((act) => act !== false);

  const before = await services.store.read((db) => playerRow(db, id));
  const acts = await writeAsAdmin(services, admin, write, { notice: `player ${id}` });
  if (banned) await closeEndedSockets(services, id);
  await updateSeats(services, id, { ...change, name: name ?? (locked ? before.name : undefined) });
  return acts;
}

async function rename(db: Db, id: string, name: string): Promise<Act | false> {
  const player = profileOf(await playerRow(db, id));
  if (name === player.name) return false;
  if (!player.guest) await refuseIfNameTaken(db, player, name);
  await savePlayer(db, { ...player, name });
  await noteHappening(db, id, `An admin has changed your name to ${name}.`);
  const login = player.guest ? "" : ", which is now their name for logging in";
  return { action: "rename", target: id, text: `Renamed ${player.name} to ${name}${login}.` };
}

async function setPortrait(
  db: Db,
  id: string,
  portrait: PlayerChange["portrait"],
): Promise<Act | false> {
  const player = profileOf(await playerRow(db, id));
  if (!player.photo && (!portrait || portrait === player.portrait)) return false;
  await removePhoto(db, id);
  if (portrait) await savePlayer(db, { ...player, portrait });
  await noteHappening(db, id, "An admin has removed your portrait.");
  return { action: "clear_portrait", target: id, text: `Cleared the portrait of ${player.name}.` };
}

async function setLocked(db: Db, id: string, locked: boolean): Promise<Act | false> {
  const name = await setBit(db, id, "locked", locked);
  const text = `${locked ? "Locked" : "Unlocked"} the name and portrait of ${name}.`;
  return name !== undefined && { action: locked ? "lock" : "unlock", target: id, text };
}

export async function setAdmin(db: Db, id: string, admin: boolean): Promise<Act | false> {
  const row = await playerRow(db, id);
  if (admin && row.password === null)
    throw badChange(`${row.name} has no password. A guest must set one first.`);
  if (admin && row.banned) throw badChange(`${row.name} is banned. Lift the ban first.`);

  const name = await setBit(db, id, "admin", admin);
  const text = admin ? `Made ${name} an admin.` : `Took away the admin's rights of ${name}.`;
  return name !== undefined && { action: admin ? "grant" : "revoke", target: id, text };
}

async function setBanned(
  db: Db,
  backends: Backend[],
  id: string,
  banned: boolean,
): Promise<Act | false> {
  const row = await playerRow(db, id);
  if (banned && row.admin) throw badChange(`${row.name} is an admin. Take that away first.`);
  if ((await setBit(db, id, "banned", banned)) === undefined) return false;

  if (banned) {
    await endTokens(db, id);
    await savePlayer(db, { ...profileOf(row), looking: false });
  }
  for (const backend of backends) await backend.afterBan?.(db, id);
  const text = banned ? `Banned ${row.name}.` : `Lifted the ban on ${row.name}.`;
  return { action: banned ? "ban" : "unban", target: id, text };
}

/** Gives the player's name, if that changed anything. */
async function setBit(db: Db, id: string, column: "admin" | "banned" | "locked", on: boolean) {
  const row = await db
    .updateTable("players")
    .set(column, Number(on))
    .where("id", "=", id)
    .where(column, "!=", Number(on))
    .returning("name")
    .executeTakeFirst();
  return row?.name;
}

/** Whoever holds the code becomes the player, so the player is told of it. */
export async function giveLoginCode(
  services: Services,
  admin: Admin,
  id: string,
): Promise<Transfer> {
  let given: Transfer = { code: "", expiresAt: "" };
  await writeAsAdmin(services, admin, async (db) => {
    const { name, banned } = await playerRow(db, id);
    if (banned) throw new Problem(409, "banned", `${name} is banned. Lift the ban first.`);
    given = await saveLoginCode(db, id, "admin");
    await noteHappening(db, id, "An admin has made a login code for you.");
    return [{ action: "login_code", target: id, text: `Made a login code for ${name}.` }];
  });
  return given;
}

/** Makes a guest for each name, with a login code and no token. */
export async function addPlayers(
  services: Services,
  admin: Admin,
  { names, locked }: NewPlayers,
): Promise<LoginCodes> {
  let players: LoginCodes["players"] = [];
  await writeAsAdmin(services, admin, async (db) => {
    players = [];
    await refuseNamesakes(db, names);
    for (const { player, save } of names.map(newGuest)) {
      const { id, name } = player;
      await save(db);
      await setBit(db, id, "locked", locked);
      await endTokens(db, id);
      players.push({ id, name, ...(await saveLoginCode(db, id, "admin")) });
    }
    return players.map(addingOf);
  });
  return { players };
}

/** Two slips with one name would be mixed up. It also keeps a request that is sent twice from adding a class twice. */
async function refuseNamesakes(db: Db, names: string[]): Promise<void> {
  const lower = (text: unknown) => sql<string>`lower(${text})`;
  const known = await db
    .selectFrom("players")
    .select("name")
    .where(lower(sql.ref("name")), "in", names.map(lower))
    .execute();
  const taken = new Set(known.map(({ name }) => nameKey(name)));
  const twice = names.filter((name) => taken.size === taken.add(nameKey(name)).size);
  if (twice.length === 0) return;
  const detail = `Somebody else is called ${listed(twice.slice(0, 5))}. Add an initial, or leave them out. Nobody was added.`;
  throw new Problem(409, "name_taken", detail);
}

export const addingOf = ({ id, name }: { id: string; name: string }): Act => ({
  action: "add",
  target: id,
  text: `Added ${name}.`,
});

/** Gives the player a new random password, and logs them out everywhere. */
export async function resetPassword(services: Services, admin: Admin, id: string): Promise<string> {
  const fresh = newCode(NEW_PASSWORD_LENGTH).toLowerCase();
  const password = await hashPassword(fresh, "admin");

  async function write(db: Db): Promise<Act[]> {
    const { name, password: old } = await playerRow(db, id);
    if (old === null)
      throw badChange(
        `${name} has no password. A guest must set one first, and a login code lets them in to do so.`,
      );
    await db.updateTable("players").set({ password }).where("id", "=", id).execute();
    await endTokens(db, id);
    return [{ action: "reset_password", target: id, text: `Reset the password of ${name}.` }];
  }
  await writeAsAdmin(services, admin, write, { notice: `player ${id}` });
  await closeEndedSockets(services, id);
  return fresh;
}

const badChange = (detail: string): Problem => new Problem(409, "bad_admin_change", detail);
