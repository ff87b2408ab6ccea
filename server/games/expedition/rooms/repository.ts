import type { RoomProblemCode } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { createHash } from "node:crypto";
import type { Insertable, Selectable } from "kysely";
import { meritOf } from "../../../../shared/games/expedition/rules/ratings.ts";
import { etagOf } from "../../../platform/http/etags.ts";
import { Problem } from "../../../platform/problem.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import type { Db } from "../../../platform/database/schema.ts";
import type { RoomsTable } from "./tables.ts";

export type RoomRow = Selectable<RoomsTable>;

/** Lots are from 0 to below this. */
export const LOTS = 2 ** 31;
const LONGEST_WORD = 16;

export function blankRoom(id: string, title: string): Insertable<RoomsTable> {
  const lot = createHash("sha256").update(id).digest().readUInt32BE() % LOTS;
  return {
    ...{
      id,
      title,
      lot,
      intro: "",
      tags: "[]",
      simulated_rate: 0,
      harm: 0,
      updated_at: new Date().toISOString(),
    },
    ...{
      shipped: 0,
      revision: 0,
      flagged: 0,
      deleted: 0,
      live: 0,
      plays: 0,
      successes: 0,
      stars: 0,
      votes: 0,
    },
    merit: meritOf(0, 0),
  };
}

export async function findRoom(db: Db, id: string): Promise<RoomRow> {
  const row = await db
    .selectFrom("rooms")
    .selectAll()
    .where("id", "=", id.toLowerCase())
    .where("deleted", "=", 0)
    .executeTakeFirst();
  if (!row) throw unknownRoom();
  return row;
}

/** The tag of a room as its author has it. Others see no draft, so theirs leaves it out. */
export const etagOfRoom = ({ hash, draft }: Pick<RoomRow, "hash" | "draft">): string =>
  etagOf(hash, draft);

export const tagOfPending = (xml: string): string => hashOfDocument(xml).slice(0, 12);

export const unknownRoom = (): Problem =>
  new Problem<RoomProblemCode>(
    404,
    "unknown_room",
    "There is no such room, or it is not published.",
  );

/** Changes a room, and puts it in or takes it out of the pool and the indexes to match. */
export async function updateRoom(db: Db, id: string, change: Partial<RoomRow>): Promise<void> {
  const row = await db
    .updateTable("rooms")
    .set(change)
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const author = await db
    .selectFrom("players")
    .select("banned")
    .where("id", "=", row.author_id ?? "")
    .executeTakeFirst();
  const live = row.hash !== null && !row.flagged && !row.deleted && !author?.banned;
  await db
    .updateTable("rooms")
    .set({ live: Number(live) })
    .where("id", "=", id)
    .execute();
  await db.deleteFrom("room_tags").where("room_id", "=", id).execute();
  await db.deleteFrom("room_words").where("room_id", "=", id).execute();
  if (!live) return;

  const entry = { room_id: id, updated_at: row.updated_at };
  const tags = tagsOf(row).map((tag) => ({ ...entry, tag, lot: row.lot }));
  const beginnings = wordsIn(`${row.title} ${tagsOf(row).join(" ")}`).flatMap((word) =>
    Array.from(word, (_letter, index) =>
      Array.from(word)
        .slice(0, index + 1)
        .join(""),
    ),
  );
  const words = [...new Set([...beginnings, ...wordsIn(row.intro)])].map((word) => ({
    ...entry,
    word,
  }));
  if (tags.length > 0) await db.insertInto("room_tags").values(tags).execute();
  if (words.length > 0) await db.insertInto("room_words").values(words).execute();
}

export const tagsOf = ({ tags }: { tags: string }): string[] => JSON.parse(tags) as string[];

/** Words as they are searched for: without accents, apostrophes or letter case. */
export function wordsIn(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    Array.from(word).slice(0, LONGEST_WORD).join(""),
  );
}

/** Until a room has had this many real plays, its success rate is the simulated one. */
const PLAYS_FOR_A_RATE = 10;

export function rateOf({
  plays,
  successes,
  simulated_rate,
}: Pick<RoomRow, "plays" | "successes" | "simulated_rate">) {
  const simulated = plays < PLAYS_FOR_A_RATE;
  return {
    simulated,
    successRate: simulated ? simulated_rate : Math.round((100 * successes) / plays) / 100,
  };
}
