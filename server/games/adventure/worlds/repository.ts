import type { Selectable } from "kysely";
import {
  type WorldProblemCode,
  WorldReport,
  type WorldCard,
  type WorldPage,
} from "../../../../shared/games/adventure/protocol/worlds.ts";
import { hashOfDocument, saveDocument } from "../../../platform/store/documents.ts";
import { Problem } from "../../../platform/problem.ts";
import type { Db } from "../../../platform/database/schema.ts";
import type { WorldsTable } from "./tables.ts";

type Row = Selectable<WorldsTable>;
type Reader = { id: string } | undefined;

const MAX_WORLDS = 100;

export async function findWorld(db: Db, id: string): Promise<Row> {
  const row = await db.selectFrom("worlds").selectAll().where("id", "=", id).executeTakeFirst();
  if (row) return row;
  throw new Problem<WorldProblemCode>(
    404,
    "unknown_world",
    `There is no world "${id}". GET /worlds lists yours.`,
  );
}

export async function ownWorld(db: Db, id: string, player: { id: string }): Promise<Row> {
  const row = await findWorld(db, id);
  if (row.author_id === player.id) return row;
  throw new Problem<WorldProblemCode>(
    403,
    "not_your_world",
    "Only its uploader can change a world. Upload a copy.",
  );
}

/** The built-in worlds, then the reader's own, newest first. */
export async function listWorlds(db: Db, reader: Reader): Promise<WorldCard[]> {
  const all = db.selectFrom("worlds").selectAll().orderBy("updated_at", "desc");
  const builtIn = await all.where("author_id", "is", null).execute();
  const own = reader ? await all.where("author_id", "=", reader.id).execute() : [];
  return [...builtIn, ...own].map((row) => cardOf(row, reader));
}

/** The text and the winning commands would spoil a world for those who were only sent its link. */
export async function readWorld(db: Db, id: string, reader: Reader): Promise<WorldPage> {
  const row = await findWorld(db, id);
  const card = cardOf(row, reader);
  if (!card.mine && !card.builtIn) return card;

  const { text } = await db
    .selectFrom("documents")
    .select("text")
    .where("hash", "=", row.hash)
    .executeTakeFirstOrThrow();
  return { ...card, source: text };
}

/** A player's own worlds, each with its text. */
export async function ownWorlds(db: Db, player: { id: string }): Promise<WorldPage[]> {
  const worlds = [];
  for (const { id, mine } of await listWorlds(db, player))
    if (mine) worlds.push(await readWorld(db, id, player));
  return worlds;
}

export function cardOf({ id, author_id, report: stored }: Row, reader: Reader): WorldCard {
  const report = WorldReport.parse(JSON.parse(stored));
  const mine = author_id === reader?.id;
  const solution = mine ? report.solution : { status: report.solution.status };
  return { id, ...report, solution, builtIn: author_id === null, mine };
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
  await saveDocument(db, source);
  await db
    .insertInto("worlds")
    .values({ id, author_id, ...revision })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(revision))
    .execute();
  return { id, author_id, ...revision };
}
