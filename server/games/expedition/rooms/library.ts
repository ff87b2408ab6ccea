import {
  COMMENTS,
  type RoomCard,
  type RoomList,
  type RoomPage,
  type RoomsQuery,
} from "../../../../shared/games/expedition/protocol/rooms.ts";
import { requirePlayer } from "../../../players/identify.ts";
import { loginOf, type Player } from "../../../players/repository.ts";
import type { Db } from "../../../platform/database/schema.ts";
import {
  etagOfRoom,
  rateOf,
  tagOfPending,
  tagsOf,
  unknownRoom,
  wordsIn,
  type RoomRow,
} from "./repository.ts";

export type Reader = Pick<Player, "id" | "admin"> | undefined;

const MAX_WORDS = 6;

/** Rooms with their authors' names, ready for `cardOf`. */
export function cards(db: Db) {
  return db
    .selectFrom("rooms")
    .leftJoin("players", "players.id", "rooms.author_id")
    .selectAll("rooms")
    .select("players.name as author_name")
    .where("deleted", "=", 0);
}

export function cardOf(row: RoomRow & { author_name: string | null }, reader: Reader): RoomCard {
  const { id, title, intro, picture, revision, plays, votes, author_id } = row;
  return {
    id,
    title,
    tags: tagsOf(row),
    picture,
    intro,
    author: author_id ? { id: author_id, name: row.author_name ?? "" } : null,
    published: row.hash !== null,
    draft: row.draft !== null && author_id === reader?.id,
    flagged: row.flagged === 1,
    pending: (row.pending !== null && (author_id === reader?.id || reader?.admin)) || undefined,
    revision,
    plays,
    ...rateOf(row),
    stars: votes > 0 ? Math.round((100 * row.stars) / votes) / 100 : null,
    ratings: votes,
    updatedAt: row.updated_at,
  };
}

/** A draft is for its author alone. A flagged room, and a text that waits for review, are also for admins. */
export async function readRoom(db: Db, id: string, reader: Reader): Promise<RoomPage> {
  const row = await cards(db)
    .leftJoin("documents", "documents.hash", "rooms.hash")
    .select("documents.text as published")
    .where("rooms.id", "=", id.toLowerCase())
    .executeTakeFirst();
  const own = row?.author_id === reader?.id;
  if (!row || !(row.live || own || ((row.flagged || row.pending !== null) && reader?.admin)))
    throw unknownRoom();

  const draft = own ? row.draft : null;
  const play = await db
    .selectFrom("room_plays")
    .selectAll()
    .where("room_id", "=", row.id)
    .where("player_id", "=", reader?.id ?? "")
    .executeTakeFirst();

  return {
    ...cardOf(row, reader),
    xml: draft ?? row.published ?? row.pending ?? "",
    ...(row.pending !== null &&
      reader?.admin && { waiting: { xml: row.pending, tag: tagOfPending(row.pending) } }),
    ...(draft !== null && row.published !== null && { publishedXml: row.published }),
    etag: etagOfRoom({ hash: row.hash, draft }),
    comments: await commentsOn(db, row.id),
    mayRate: play !== undefined && !own,
    yours: play?.stars
      ? { stars: play.stars, comment: COMMENTS.find((one) => one === play.comment) }
      : null,
  };
}

async function commentsOn(db: Db, id: string): Promise<RoomPage["comments"]> {
  const rows = await db
    .selectFrom("room_plays")
    .select(({ fn }) => ["comment", fn.countAll().as("count")])
    .where("room_id", "=", id)
    .where("comment", "is not", null)
    .groupBy("comment")
    .orderBy("count", "desc")
    .execute();
  return rows.map(({ comment, count }) => ({ comment: comment ?? "", count: Number(count) }));
}

/** A word or a tag leads through its own index, which is in order of time, so a page costs the same in any library. */
export async function browse(
  db: Db,
  reader: Reader,
  { tag, author, q = "", sort, offset, limit }: RoomsQuery,
): Promise<RoomList> {
  const [leading, ...words] = wordsIn(q)
    .sort((one, other) => other.length - one.length)
    .slice(0, MAX_WORDS);
  const authorId = author ? await authorIdOf(db, author, reader) : undefined;
  if (q && !leading) return { rooms: [], more: false };

  let query = cards(db);
  if (authorId !== undefined) query = query.where("author_id", "=", authorId);
  if (authorId === undefined || authorId !== reader?.id) query = query.where("live", "=", 1);
  if (sort === "best") query = query.orderBy("merit", "desc");
  for (const word of words) {
    query = query.where((room) =>
      room.exists(
        room
          .selectFrom("room_words")
          .select("word")
          .where("word", "=", word)
          .whereRef("room_id", "=", "rooms.id"),
      ),
    );
  }
  if (tag && leading) {
    query = query.where((room) =>
      room.exists(
        room
          .selectFrom("room_tags")
          .select("tag")
          .where("tag", "=", tag.toLowerCase())
          .whereRef("room_id", "=", "rooms.id"),
      ),
    );
  }

  const lead = leading
    ? db.selectFrom("room_words").select(["room_id", "updated_at"]).where("word", "=", leading)
    : tag &&
      db
        .selectFrom("room_tags")
        .select(["room_id", "updated_at"])
        .where("tag", "=", tag.toLowerCase());
  const ordered = lead
    ? query
        .innerJoin(lead.as("lead"), "lead.room_id", "rooms.id")
        .orderBy("lead.updated_at", "desc")
        .orderBy("lead.room_id", "desc")
    : query.orderBy("rooms.updated_at", "desc").orderBy("rooms.id", "desc");

  const rows = await ordered
    .offset(offset)
    .limit(limit + 1)
    .execute();
  return {
    rooms: rows.slice(0, limit).map((row) => cardOf(row, reader)),
    more: rows.length > limit,
  };
}

async function authorIdOf(db: Db, author: string, reader: Reader): Promise<string> {
  if (author === "me") return requirePlayer(reader).id;
  const row = await db
    .selectFrom("players")
    .select("id")
    .where((player) =>
      player.or([player("id", "=", author), player("login", "=", loginOf(author))]),
    )
    .executeTakeFirst();
  return row?.id ?? "";
}

export async function commonTags(db: Db): Promise<string[]> {
  const rows = await db
    .selectFrom("room_tags")
    .select("tag")
    .groupBy("tag")
    .orderBy(({ fn }) => fn.countAll(), "desc")
    .orderBy("tag")
    .limit(40)
    .execute();
  return rows.map(({ tag }) => tag);
}
