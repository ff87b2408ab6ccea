import type { Selectable } from "kysely";
import { pick, seededDice } from "../../shared/engine/dice.ts";
import { Portrait, type Adventurer, type Profile } from "../../shared/protocol/player.ts";
import { dealAdventurer } from "../../shared/rules/adventurer.ts";
import { nameKey } from "../../shared/text/names.ts";
import { Problem } from "../platform/problem.ts";
import { newId, newSecret } from "../platform/random.ts";
import { prepared } from "../platform/database/prepared.ts";
import type { Db, Tables } from "../platform/database/schema.ts";
import type { Write } from "../platform/store/store.ts";
import { saveToken } from "./tokens.ts";

export interface Player extends Profile {
  /** Of the token that this request came with. */
  tokenHash?: string;
}

export type PlayerRow = Selectable<Tables["players"]>;

/** Who is sitting down. A new guest is not stored until `save` runs, with their first session. */
export interface Newcomer {
  player: Player;
  token?: string;
  save?: Write;
}

const NAMELESS = "Wanderer";

export function playerOrGuest(known: Player | undefined, name = NAMELESS): Newcomer {
  return known ? { player: known } : newGuest(name);
}

export function newGuest(name: string): Required<Newcomer> {
  const dice = seededDice(newSecret());
  const player = {
    id: newId(),
    name,
    portrait: pick(Portrait.options, dice),
    guest: true,
    looking: false,
    admin: false,
    ...dealAdventurer(dice),
  };
  const token = newSecret();

  async function save(db: Db): Promise<void> {
    const created_at = new Date().toISOString();
    await db
      .insertInto("players")
      .values({ id: player.id, created_at, admin: 0, ...columnsOf(player) })
      .execute();
    await saveToken(db, token, player.id);
  }
  return { player, token, save };
}

const rowWithId = prepared((db, { id }: { id: string }) =>
  db.selectFrom("players").selectAll().where("id", "=", id),
);

export async function findPlayer(db: Db, id: string): Promise<Profile | undefined> {
  const [row] = (await db.executeQuery(rowWithId(db, { id }))).rows;
  return row && profileOf(row);
}

export async function savePlayer(db: Db, player: Profile): Promise<void> {
  const { id: player_id, traits } = player;
  await db.updateTable("players").set(columnsOf(player)).where("id", "=", player_id).execute();
  await db.deleteFrom("seekers").where("player_id", "=", player_id).execute();
  if (!player.looking) return;

  const since = new Date().toISOString();
  const rows = Object.entries(traits).map(([trait, score]) => ({ player_id, trait, score, since }));
  await db.insertInto("seekers").values(rows).execute();
}

export function profileOf(row: PlayerRow): Profile {
  const { id, name, portrait, password } = row;
  const { traits, quirks } = JSON.parse(row.adventurer) as Adventurer;
  return {
    id,
    name,
    portrait,
    photo: row.photo ? `/players/${id}/portrait?v=${row.photo}` : undefined,
    guest: password === null,
    looking: row.looking === 1,
    admin: row.admin === 1,
    locked: row.locked === 1 || undefined,
    traits,
    quirks,
  };
}

/** The spelling that logs in, which ignores only letter case and how a letter is encoded. */
export const loginOf = (name: string): string => name.normalize("NFKC").toUpperCase().toLowerCase();

function columnsOf({ name, portrait, guest, looking, traits, quirks }: Profile) {
  return {
    name,
    login: guest ? null : loginOf(name),
    name_key: guest ? null : nameKey(name),
    portrait,
    looking: Number(looking),
    adventurer: JSON.stringify({ traits, quirks }),
  };
}

/** A banned player has no profile for anyone to read. */
export async function readProfile(db: Db, id: string): Promise<Profile> {
  const row = await playerRow(db, id);
  if (row.banned) throw unknownPlayer();
  return profileOf(row);
}

export async function playerRow(db: Db, id: string): Promise<PlayerRow> {
  const [row] = (await db.executeQuery(rowWithId(db, { id }))).rows;
  if (!row) throw unknownPlayer();
  return row;
}

const unknownPlayer = (): Problem => new Problem(404, "unknown_player", "There is no such player.");
