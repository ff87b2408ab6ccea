import type { Documents } from "../../../shared/engine/game.ts";
import { adventure, adventureIn } from "../../../shared/games/adventure/game.ts";
import type { AdventureState } from "../../../shared/games/adventure/model/state.ts";
import { AdventureOptions } from "../../../shared/games/adventure/protocol/session.ts";
import { WORLD_PROBLEMS } from "../../../shared/games/adventure/protocol/worlds.ts";
import { openWorld } from "../../../shared/games/adventure/world/load.ts";
import type { World } from "../../../shared/games/adventure/world/model.ts";
import type { GamePlugin } from "../../plugins/plugin.ts";
import type { Session } from "../../sessions/model/session.ts";
import { CAT_WORLD, catWorldReport, seedCatWorld } from "./worlds/built-in.ts";
import { WORLD_FILES } from "./worlds/files.ts";
import { findWorld, isUploader, ownWorlds } from "./worlds/repository.ts";
import { worldRoutes } from "./worlds/routes.ts";

export const plugin: GamePlugin<AdventureState> = {
  ...adventure,
  withDocuments: (documents) => adventureIn(worldIn(documents)),
  problems: WORLD_PROBLEMS,
  files: WORLD_FILES,
  precompute: catWorldReport,

  async backend({ store }) {
    await seedCatWorld(store);
    return {
      async prepare(session) {
        const id = worldIdOf(session);
        const { hash } = await store.read((db) => findWorld(db, id));
        return { documents: [hash], unranked: id !== CAT_WORLD };
      },
      async showsDocuments(session, reader) {
        const id = worldIdOf(session);
        return id === CAT_WORLD || store.read((db) => isUploader(db, id, reader));
      },
      routes: worldRoutes,
      // A player's worlds are deleted with their row, by a foreign key.
      exportPlayer: async (db, player) => ({ worlds: await ownWorlds(db, player) }),
      pages: { "/workshop/worlds": null, "/workshop/worlds/:id": null },
    };
  },
};

const worldIdOf = ({ options }: Session): string =>
  AdventureOptions.parse(options).world || CAT_WORLD;

/** By hash. Every session in one world shares one loaded copy, for as long as any of them is in memory. */
const loaded = new Map<string, WeakRef<World>>();
const cleanUp = new FinalizationRegistry((hash: string) => {
  if (!loaded.get(hash)?.deref()) loaded.delete(hash);
});

function worldIn(documents: Documents): World {
  const [hash = "", source = ""] = Object.entries(documents)[0] ?? [];
  const known = loaded.get(hash)?.deref();
  if (known) return known;

  const world = openWorld(source);
  loaded.set(hash, new WeakRef(world));
  cleanUp.register(world, hash);
  return world;
}
