import { readFileSync } from "node:fs";
import { reportOn } from "../../../../shared/games/adventure/report.ts";
import { hashOfDocument } from "../../../platform/store/documents.ts";
import type { Store } from "../../../platform/store/store.ts";
import { precomputed } from "../../../plugins/precomputed.ts";
import { saveWorld } from "./repository.ts";

export const CAT_WORLD = "cat";

const FILE = new URL("../../../../shared/games/adventure/content/cat.zork", import.meta.url);

export const catWorldSource = (): string => readFileSync(FILE, "utf8");

export const catWorldReport = () => precomputed(catWorldSource(), reportOn);

/** Stores the built-in world if it is new or has changed. */
export async function seedCatWorld(store: Store): Promise<void> {
  const source = catWorldSource();
  const stored = await store.read((db) =>
    db.selectFrom("worlds").select("hash").where("id", "=", CAT_WORLD).executeTakeFirst(),
  );
  if (stored?.hash === hashOfDocument(source)) return;

  const report = catWorldReport();
  if ("problems" in report) throw new Error("The cat's world does not load.");
  await store.write((db) => saveWorld(db, { id: CAT_WORLD, author_id: null }, source, report));
}
