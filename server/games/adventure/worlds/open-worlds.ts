import type { Documents } from "../../../../shared/engine/game.ts";
import { openWorld } from "../../../../shared/games/adventure/world/load.ts";
import type { World } from "../../../../shared/games/adventure/world/model.ts";
import { Recent } from "../../../platform/recent.ts";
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

/** By hash. All sessions in one world share one copy, for as long as any of them is in memory. */
const inUse = new Map<string, WeakRef<World>>();
/** Keeps a world from when it is loaded until a session has it, and for a while after. */
const recent = new Recent<World>(24e6);
const builtIn = new Map<string, World>();
const shares = new MemoryShares();

const cleanUp = new FinalizationRegistry<{ hash: string; author: string; weight: number }>(
  ({ hash, author, weight }) => {
    shares.add(author, -weight);
    if (!inUse.get(hash)?.deref()) inUse.delete(hash);
  },
);

/** Gives the way to load a stored world without stopping the event loop, so that `worldIn` finds it ready. */
export function worldLoader(store: Store, workers: Workers<typeof Jobs>) {
  const loading = new Map<string, Promise<void>>();

  async function load(hash: string, caller: string): Promise<void> {
    const source = (await documentsOf(store, { documents: [hash] }))[hash];
    if (source === undefined) return;
    if (source.length <= TINY) return giveWay().then(() => void worldIn({ [hash]: source }));

    const dear = isLarge(source);
    shares.refuseIfFull(caller, dear);
    const world = await workers.run("open", source, { caller, dear });
    shares.refuseIfFull(caller, dear);
    const weight = world.parts.reduce((sum, { length }) => sum + length, 0);
    keep(hash, await inSlices(fromParts(world)), weight, caller);
  }

  return async (hash: string, caller: string): Promise<void> => {
    if (known(hash)) return;
    const work = loading.get(hash) ?? load(hash, caller).finally(() => loading.delete(hash));
    loading.set(hash, work);
    return work;
  };
}

export function worldIn(documents: Documents): World {
  const [hash = "", source = ""] = Object.entries(documents)[0] ?? [];
  return known(hash) ?? keep(hash, openWorld(source), WEIGHT_OF_A_CHARACTER * source.length);
}

/** Loads it as the server starts, and never lets it go. */
export function keepBuiltIn(hash: string, source: string): void {
  if (!builtIn.has(hash)) builtIn.set(hash, openWorld(source));
}

const known = (hash: string): World | undefined =>
  builtIn.get(hash) ?? recent.get(hash) ?? inUse.get(hash)?.deref();

function keep(hash: string, world: World, weight: number, author = hash): World {
  shares.add(author, weight);
  inUse.set(hash, new WeakRef(world));
  cleanUp.register(world, { hash, author, weight });
  return recent.set(hash, world, weight);
}
