import { readFileSync } from "node:fs";
import { SECOND_NIGHT } from "../../../../shared/games/adventure/content/chapters.ts";
import { reportOn } from "../../../../shared/games/adventure/report.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import type { Store } from "../../../platform/store/store.ts";
import { precomputed } from "../../../plugins/precomputed.ts";
import { saveWorld } from "./repository.ts";

export const CAT_WORLD = "cat";
export const BUILT_IN = [CAT_WORLD, SECOND_NIGHT];

export const builtInSource = (id: string): string =>
  readFileSync(
    new URL(`../../../../shared/games/adventure/content/${id}.zork`, import.meta.url),
    "utf8",
  );

export const builtInReport = (id: string) => precomputed(builtInSource(id), reportOn);

/** Stores a built-in world if it is new or has changed. */
export async function seedWorld(store: Store, id: string): Promise<void> {
  const source = builtInSource(id);
  const stored = await store.read((db) =>
    db.selectFrom("worlds").select("hash").where("id", "=", id).executeTakeFirst(),
  );
  if (stored?.hash === hashOfDocument(source)) return;

  const report = builtInReport(id);
  if ("problems" in report) throw new Error(`The world "${id}" does not load.`);
  await store.write((db) => saveWorld(db, { id, author_id: null }, source, report));
}
