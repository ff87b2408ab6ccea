import type { Selectable } from "kysely";
import {
  type Solution,
  type WorldProblemCode,
  WorldReport,
  type WorldCard,
  type WorldPage,
} from "../../../../shared/games/adventure/protocol/worlds.ts";
import { etagOf, isStale } from "../../../platform/http/etags.ts";
import {
  hashOfDocument,
  releaseDocument,
  saveDocument,
  type Holder,
} from "../../../platform/store/documents.ts";
import { Problem } from "../../../platform/problem.ts";
import type { Db } from "../../../platform/database/schema.ts";
import { inSlices } from "../../../platform/pacing.ts";
import type { WorldsTable } from "./tables.ts";

type Row = Selectable<WorldsTable>;
type Reader = { id: string } | undefined;

const MAX_WORLDS = 100;

export async function findWorld(db: Db, id: string): Promise<Row> {
  const row = await db.selectFrom("worlds").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw unknownWorld(id);
  return row;
}

const unknownWorld = (id: string): Problem =>
  new Problem<WorldProblemCode>(
    404,
    "unknown_world",
    `There is no world "${id}". GET /worlds lists yours.`,
    { say: "There is no such world. Its author may have deleted it." },
  );

export async function ownWorld(db: Db, id: string, player: { id: string }): Promise<Row> {
  const row = await findWorld(db, id);
  if (row.author_id === player.id) return row;
  throw new Problem<WorldProblemCode>(
    403,
    "not_your_world",
    "Only its uploader can change a world. Upload a copy.",
  );
}

export function refuseIfChanged({ hash }: Row, ifMatch: string | undefined): void {
  if (!isStale(ifMatch, etagOf(hash))) return;
  throw new Problem<WorldProblemCode>(
    412,
    "world_changed",
    "This world has been saved from somewhere else since you read it. Nothing was changed.",
  );
}

/** The built-in worlds, then the reader's own, newest first. */
export async function listWorlds(db: Db, reader: Reader): Promise<WorldCard[]> {
  const all = db.selectFrom("worlds").selectAll();
  const builtIn = await all.where("author_id", "is", null).orderBy("id").execute();
  const own = reader
    ? await all.where("author_id", "=", reader.id).orderBy("updated_at", "desc").execute()
    : [];
  return inSlices(cardsOf([...builtIn, ...own], reader));
}

function* cardsOf(rows: Row[], reader: Reader): Generator<void, WorldCard[]> {
  const cards: WorldCard[] = [];
  for (const row of rows) {
    cards.push(cardOf(row, reader));
    yield;
  }
  return cards;
}

/** The text and the winning commands would spoil a world for those who were only sent its link. */
async function readWorld(db: Db, id: string, reader: Reader): Promise<WorldPage> {
  const { row, source } = await worldWithSource(db, id);
  return pageOf(row, source, reader);
}

export function pageOf(row: Row, source: string, reader: Reader): WorldPage {
  const card = cardOf(row, reader);
  return card.mine || card.builtIn ? { ...card, source } : card;
}

/** In one query, since a save between two could delete the text. */
export async function worldWithSource(db: Db, id: string): Promise<{ row: Row; source: string }> {
  const row = await db
    .selectFrom("worlds")
    .innerJoin("documents", "documents.hash", "worlds.hash")
    .selectAll("worlds")
    .select("text")
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) throw unknownWorld(id);
  return { row, source: row.text };
}

export async function isUploader(db: Db, id: string, reader: Reader): Promise<boolean> {
  const row = await db
    .selectFrom("worlds")
    .select("author_id")
    .where("id", "=", id)
    .executeTakeFirst();
  return reader !== undefined && row?.author_id === reader.id;
}

/** A player's own worlds, each with its text. */
export async function* ownWorlds(db: Db, player: { id: string }): AsyncGenerator<WorldPage> {
  for (const { id, mine } of await listWorlds(db, player))
    if (mine) yield await readWorld(db, id, player);
}

export function cardOf(row: Row, reader: Reader): WorldCard {
  const { id, author_id, hash } = row;
  const report = reportIn(row);
  const mine = author_id === reader?.id;
  const solution = mine ? report.solution : { ...report.solution, commands: undefined };
  return { id, ...report, solution, builtIn: author_id === null, mine, etag: etagOf(hash) };
}

export async function refuseIfFull(db: Db, player: { id: string }): Promise<void> {
  const own = await db
    .selectFrom("worlds")
    .select("id")
    .where("author_id", "=", player.id)
    .execute();
  if (own.length < MAX_WORLDS) return;
  throw new Problem<WorldProblemCode>(
    409,
    "too_many_worlds",
    `You can keep ${MAX_WORLDS} worlds. Delete one first.`,
  );
}

/** Games in progress keep the text that they began with. */
export async function saveWorld(
  db: Db,
  { id, author_id }: Pick<Row, "id" | "author_id">,
  source: string,
  report: WorldReport,
): Promise<Row> {
  const revision = {
    hash: hashOfDocument(source),
    report: JSON.stringify(WorldReport.parse(report)),
    updated_at: new Date().toISOString(),
  };
  const holder = holderOf({ id, author_id });
  const before = await db
    .selectFrom("worlds")
    .select("hash")
    .where("id", "=", id)
    .executeTakeFirst();
  await saveDocument(db, source, holder);
  if (before && before.hash !== revision.hash) await releaseDocument(db, before.hash, holder);
  await db
    .insertInto("worlds")
    .values({ id, author_id, ...revision })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(revision))
    .execute();
  return { id, author_id, ...revision };
}

export async function deleteWorld(db: Db, row: Row): Promise<void> {
  await db.deleteFrom("worlds").where("id", "=", row.id).execute();
  await releaseDocument(db, row.hash, holderOf(row));
}

/** The verdict on a text that some world has already. */
export async function storedVerdict(db: Db, hash: string): Promise<Solution | undefined> {
  const solution = (await storedReport(db, hash))?.solution;
  return solution?.pending ? undefined : solution;
}

export async function saveVerdict(db: Db, hash: string, solution: Solution): Promise<void> {
  const stored = await storedReport(db, hash);
  if (!stored) return;
  const report = JSON.stringify({ ...stored, solution });
  await db.updateTable("worlds").set({ report }).where("hash", "=", hash).execute();
}

async function storedReport(db: Db, hash: string): Promise<WorldReport | undefined> {
  const row = await db
    .selectFrom("worlds")
    .select("report")
    .where("hash", "=", hash)
    .limit(1)
    .executeTakeFirst();
  return row && reportIn(row);
}

const reportIn = ({ report }: Pick<Row, "report">): WorldReport =>
  WorldReport.parse(JSON.parse(report));

const holderOf = ({ id, author_id }: Pick<Row, "id" | "author_id">): Holder => ({
  name: `world ${id}`,
  playerId: author_id,
});
