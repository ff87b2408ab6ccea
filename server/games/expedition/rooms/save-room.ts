import { prose } from "../../../../shared/text/printable.ts";
import { slugOf } from "../../../../shared/games/expedition/language/checker.ts";
import { readXml } from "../../../../shared/games/expedition/language/xml.ts";
import type {
  RoomProblemCode,
  RoomPage,
} from "../../../../shared/games/expedition/protocol/rooms.ts";
import { isStale } from "../../../platform/http/etags.ts";
import {
  hashOfDocument,
  releaseDocument,
  saveDocument,
  type Holder,
} from "../../../platform/store/documents.ts";
import type { Keep } from "../../../players/once.ts";
import type { Player } from "../../../players/repository.ts";
import { Problem } from "../../../platform/problem.ts";
import type { Db } from "../../../platform/database/schema.ts";
import { badRoom, check, type Checker } from "./check-room.ts";
import { fingerprintOf, refuseIfFlagged } from "./flagged-texts.ts";
import { readRoom } from "./library.ts";
import type { Revision } from "./revision.ts";
import {
  blankRoom,
  etagOfRoom,
  findRoom,
  updateRoom,
  unknownRoom,
  type RoomRow,
} from "./repository.ts";

const MAX_ROOMS_EACH = 500;
/** These are routes. */
const RESERVED_IDS = ["check", "simulate", "try", "words"];

export interface Upload {
  xml: string;
  draft: boolean;
  /** The room to change. Without it, one is made. */
  id?: string;
  ifMatch?: string;
  /** What is published waits for an admin. */
  review: boolean;
}

/** A draft leaves the published revision as it is. */
export async function saveRoom(
  checker: Checker,
  author: Player,
  { xml, draft, id, ifMatch, review }: Upload,
  keep?: Keep<RoomPage>,
): Promise<RoomPage> {
  const { store } = checker;
  if (id) refuseIfChanged(await store.read((db) => ownRoom(db, id, author)), ifMatch);
  const { room, problems, revision } = await check(checker, xml, !draft);
  if (!draft && !revision) throw badRoom(problems);

  const title = room?.title ?? titleIn(xml);
  const fingerprint = revision && fingerprintOf(xml);
  return store.write(async (db) => {
    const row = id ? await ownRoom(db, id, author) : await createRoom(db, title, author);
    refuseIfChanged(row, ifMatch);
    const isNew = hashOfDocument(xml) !== row.hash;
    if (fingerprint && isNew && !row.flagged) await refuseIfFlagged(db, fingerprint);

    const waits = review && isNew && !author.admin;
    if (revision && !waits) await publish(db, row, xml, revision);
    else await saveRoomDraft(db, row, xml, title);
    if (revision) await setPending(db, row, waits ? xml : null);
    // Read in the same transaction, so that the tag is of this save and not of a later one.
    const saved = { ...(await readRoom(db, row.id, author)), problems };
    await keep?.(db, saved);
    return saved;
  });
}

export async function publish(
  db: Db,
  row: RoomRow,
  xml: string,
  revision: Revision,
): Promise<void> {
  const hash = hashOfDocument(xml);
  const isNew = hash !== row.hash && {
    revision: row.revision + 1,
    updated_at: new Date().toISOString(),
  };
  await saveDocument(db, xml, holderOf(row));
  await updateRoom(db, row.id, { ...revision, hash, draft: null, ...isNew });
  if (isNew && row.hash) await releaseDocument(db, row.hash, holderOf(row));
}

/** A text that was waiting already keeps its place in the queue. */
export async function setPending(db: Db, row: RoomRow, pending: string | null): Promise<void> {
  if (pending === row.pending) return;
  const pending_since = pending && new Date().toISOString();
  await db.updateTable("rooms").set({ pending, pending_since }).where("id", "=", row.id).execute();
}

/** Its id stays taken, so that no other room inherits its links. Games keep their own revision. */
export async function deleteRoom(db: Db, row: RoomRow): Promise<void> {
  await updateRoom(db, row.id, { deleted: 1, draft: null, author_id: null });
  await setPending(db, row, null);
  await db.deleteFrom("reports").where("room_id", "=", row.id).execute();
  // A shipped room keeps its text, or the next start would store it again.
  if (row.shipped) return;

  await updateRoom(db, row.id, { hash: null, title: "", intro: "", tags: "[]" });
  if (row.hash) await releaseDocument(db, row.hash, holderOf(row));
}

export async function ownRoom(db: Db, id: string, player: Player): Promise<RoomRow> {
  const row = await findRoom(db, id);
  if (row.author_id === player.id) return row;
  throw row.hash === null
    ? unknownRoom()
    : new Problem<RoomProblemCode>(
        403,
        "not_author",
        "Only its author can change a room. You can remix it as your own.",
      );
}

function refuseIfChanged(row: RoomRow, ifMatch: string | undefined): void {
  if (!isStale(ifMatch, etagOfRoom(row))) return;
  throw new Problem<RoomProblemCode>(
    412,
    "room_changed",
    "This room has been saved from somewhere else since you read it. Nothing was changed.",
  );
}

const holderOf = ({ id, author_id }: RoomRow): Holder => ({
  name: `room ${id}`,
  playerId: author_id,
});

async function saveRoomDraft(db: Db, row: RoomRow, xml: string, title: string): Promise<void> {
  const unpublished = row.hash === null && { title, updated_at: new Date().toISOString() };
  const draft = hashOfDocument(xml) === row.hash ? null : xml;
  await db
    .updateTable("rooms")
    .set({ draft, ...unpublished })
    .where("id", "=", row.id)
    .execute();
}

async function createRoom(db: Db, title: string, author: Player): Promise<RoomRow> {
  const owned = await db
    .selectFrom("rooms")
    .select("id")
    .where("author_id", "=", author.id)
    .limit(MAX_ROOMS_EACH)
    .execute();
  if (owned.length === MAX_ROOMS_EACH) {
    throw new Problem<RoomProblemCode>(
      409,
      "too_many_rooms",
      `You have ${MAX_ROOMS_EACH} rooms, which is the limit. Delete one first.`,
    );
  }

  const slug = slugOf(title).slice(0, 64);
  const alike = await db
    .selectFrom("rooms")
    .select("id")
    .where("id", ">=", slug)
    .where("id", "<", `${slug}.`)
    .execute();
  const taken = new Set([...RESERVED_IDS, ...alike.map(({ id }) => id)]);
  let id = slug;
  for (let count = 2; taken.has(id); count++) id = `${slug}-${count}`;

  return db
    .insertInto("rooms")
    .values({ ...blankRoom(id, title), author_id: author.id })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** A draft need not even be XML yet. */
function titleIn(xml: string): string {
  const [tag = ""] = /<room\s[^<>]{0,1000}/.exec(xml) ?? [];
  const root = readXml(`${tag.replace(/\/$/, "")}/>`);
  const title = "severity" in root ? "" : (root.attributes.title ?? "");
  return prose(title).slice(0, 60) || "Untitled";
}
