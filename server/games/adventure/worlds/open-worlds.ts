import { sumBy } from "../../../../shared/engine/numbers.ts";
import type { Documents } from "../../../../shared/engine/game.ts";
import { openWorld } from "../../../../shared/games/adventure/world/load.ts";
import type { World } from "../../../../shared/games/adventure/world/model.ts";
import { EDITION, type Edition } from "../../../../shared/games/adventure/world/reader.ts";
import { LruCache } from "../../../platform/lru-cache.ts";
import { documentsOf } from "../../../platform/store/documents.ts";
import type { Store } from "../../../platform/store/store.ts";
import type { Workers } from "../../../platform/workers/pool.ts";
import { inSlices, giveWay } from "../../../platform/pacing.ts";
import { isLarge } from "./check-world.ts";
import { MemoryShares } from "./memory-shares.ts";
import { fromParts } from "./parts.ts";
import type * as Jobs from "./worker.ts";

/** A text this short is loaded sooner than a worker could be asked. */
const TINY = 2000;
/** A world's weight is the length of its JSON, which is about this many times that of its text. */
const WEIGHT_OF_A_CHARACTER = 4;

/** By `keyOf`. All sessions in one world share one copy, for as long as any of them is in memory. */
const inUse = new Map<string, WeakRef<World>>();
/** Keeps a world from when it is loaded until a session has it, and for a while after. */
const recent = new LruCache<World>(24e6);
const builtIn = new Map<string, World>();
const shares = new MemoryShares();

const cleanUp = new FinalizationRegistry<{ key: string; author: string; weight: number }>(
  ({ key, author, weight }) => {
    shares.add(author, -weight);
    if (!inUse.get(key)?.deref()) inUse.delete(key);
  },
);

/** Returns a function that loads a stored world without blocking the event loop, and caches it for `worldIn`. */
export function worldLoader(store: Store, workers: Workers<typeof Jobs>) {
  const loading = new Map<string, Promise<void>>();

  async function load(hash: string, caller: string, edition: Edition): Promise<void> {
    const source = (await documentsOf(store, { documents: [hash] }))[hash];
    if (source === undefined) return;
    if (source.length <= TINY)
      return giveWay().then(() => void worldIn({ [hash]: source }, edition));

    const costly = isLarge(source);
    shares.refuseIfFull(caller, costly);
    const world = await workers.run("open", { source, edition }, { caller, costly });
    shares.refuseIfFull(caller, costly);
    const weight = sumBy(world.parts, ({ length }) => length);
    keep(keyOf(hash, edition), await inSlices(fromParts(world)), weight, caller);
  }

  return async (hash: string, caller: string, edition = EDITION): Promise<void> => {
    const key = keyOf(hash, edition);
    if (known(key)) return;
    const work = loading.get(key) ?? load(hash, caller, edition).finally(() => loading.delete(key));
    loading.set(key, work);
    return work;
  };
}

export function worldIn(documents: Documents, edition: Edition): World {
  const [hash = "", source = ""] = Object.entries(documents)[0] ?? [];
  const key = keyOf(hash, edition);
  return known(key) ?? keep(key, openWorld(source, edition), WEIGHT_OF_A_CHARACTER * source.length);
}

/** The same text loads differently under each edition, so the key has both. */
const keyOf = (hash: string, edition: Edition): string => `${hash} ${edition}`;

/** Loads it as the server starts, and never lets it go. */
export function keepBuiltIn(hash: string, source: string): void {
  const key = keyOf(hash, EDITION);
  if (!builtIn.has(key)) builtIn.set(key, openWorld(source));
}

const known = (key: string): World | undefined =>
  builtIn.get(key) ?? recent.get(key) ?? inUse.get(key)?.deref();

function keep(key: string, world: World, weight: number, author = key): World {
  shares.add(author, weight);
  inUse.set(key, new WeakRef(world));
  cleanUp.register(world, { key, author, weight });
  return recent.set(key, world, weight);
}
