import { adventure, adventureIn } from "../../../shared/games/adventure/game.ts";
import { AdventureOptions } from "../../../shared/games/adventure/protocol/session.ts";
import { openWorld } from "../../../shared/games/adventure/world/load.ts";
import type { World } from "../../../shared/games/adventure/world/model.ts";
import type { Store } from "../../platform/store/store.ts";
import { CAT_WORLD, catWorldReport, catWorldSource } from "./worlds/built-in.ts";
import { worldRoutes } from "./worlds/routes.ts";
import { findWorld, keepWorld } from "./worlds/repository.ts";
import { hashOfDocument } from "../../platform/store/documents.ts";
import type { HostedGame } from "../../plugins/plugin.ts";

/** By hash. Every session in one world shares one loaded copy, for as long as any of them is in memory. */
const loaded = new Map<string, WeakRef<World>>();
const forgetting = new FinalizationRegistry((hash: string) => {
  if (!loaded.get(hash)?.deref()) loaded.delete(hash);
});

export const hostedAdventure: HostedGame = {
  ...adventure,
  routes: worldRoutes,
  stock: stockCatWorld,

  async prepare(store, { options }) {
    const id = AdventureOptions.parse(options).world || CAT_WORLD;
    const { hash } = await store.read((db) => findWorld(db, id));
    return { documents: [hash], unranked: id !== CAT_WORLD };
  },

  withDocuments(documents) {
    const [hash = "", source = ""] = Object.entries(documents)[0] ?? [];
    const known = loaded.get(hash)?.deref();
    if (known) return adventureIn(known);

    const world = openWorld(source);
    loaded.set(hash, new WeakRef(world));
    forgetting.register(world, hash);
    return adventureIn(world);
  },
};

async function stockCatWorld(store: Store): Promise<void> {
  const source = catWorldSource();
  const stored = await store.read((db) =>
    db.selectFrom("worlds").select("hash").where("id", "=", CAT_WORLD).executeTakeFirst(),
  );
  if (stored?.hash === hashOfDocument(source)) return;

  const report = catWorldReport();
  if ("problems" in report) throw new Error("The cat's world does not load.");
  await store.write((db) => keepWorld(db, { id: CAT_WORLD, author_id: null }, source, report));
}
