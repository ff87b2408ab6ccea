import { adventure, adventureIn, editionOf } from "../../../shared/games/adventure/game.ts";
import type { AdventureState } from "../../../shared/games/adventure/model/state.ts";
import { AdventureOptions } from "../../../shared/games/adventure/protocol/session.ts";
import { WORLD_PROBLEMS } from "../../../shared/games/adventure/protocol/worlds.ts";
import { hashOfDocument } from "../../platform/store/documents.ts";
import type { GamePlugin } from "../../plugins/plugin.ts";
import type { Session } from "../../sessions/model/session.ts";
import { BUILT_IN, builtInReport, builtInSource, CAT_WORLD, seedWorld } from "./worlds/built-in.ts";
import { worldWorkers } from "./worlds/check-world.ts";
import { WORLD_FILES } from "./worlds/files.ts";
import { keepBuiltIn, worldIn, worldLoader } from "./worlds/open-worlds.ts";
import { findWorld, isUploader, ownWorlds } from "./worlds/repository.ts";
import { worldRoutes } from "./worlds/routes.ts";

export const plugin: GamePlugin<AdventureState> = {
  ...adventure,
  withDocuments: (documents, version) => adventureIn(worldIn(documents, editionOf(version))),
  problems: WORLD_PROBLEMS,
  files: WORLD_FILES,
  precompute: () => BUILT_IN.forEach(builtInReport),

  async backend({ store }) {
    for (const id of BUILT_IN) {
      await seedWorld(store, id);
      const source = builtInSource(id);
      keepBuiltIn(hashOfDocument(source), source);
    }
    const workers = worldWorkers();
    const loadWorld = worldLoader(store, workers);

    return {
      async prepare(session) {
        const id = worldIdOf(session);
        const { hash, author_id } = await store.read((db) => findWorld(db, id));
        await loadWorld(hash, author_id ?? hash);
        return { documents: [hash], unranked: !BUILT_IN.includes(id) };
      },
      loadDocuments: (hashes, version) =>
        Promise.all(hashes.map((hash) => loadWorld(hash, hash, editionOf(version)))),
      close: () => workers.close(),
      async showsDocuments(session, reader) {
        const id = worldIdOf(session);
        return BUILT_IN.includes(id) || store.read((db) => isUploader(db, id, reader));
      },
      routes: worldRoutes,
      // A player's worlds are deleted with their row, by a foreign key.
      exportPlayer: async (db, player) => ({ worlds: ownWorlds(db, player) }),
      pages: { "/workshop/worlds": null, "/workshop/worlds/:id": null },
    };
  },
};

const worldIdOf = ({ options }: Session): string =>
  AdventureOptions.parse(options).world || CAT_WORLD;
