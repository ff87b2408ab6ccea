// `guildhall/client/adventure`: what a client needs for the cat's adventure.
import type {
  AdventureResult,
  AdventureView,
} from "../../../shared/games/adventure/protocol/session.ts";
import type { Snapshot, SnapshotOf } from "../../../shared/protocol/session.ts";
import type {
  WorldCard,
  WorldCheck,
  WorldList,
  WorldPage,
} from "../../../shared/games/adventure/protocol/worlds.ts";
import { path, type Client } from "../../api/index.ts";
import { saveHeaders, type SaveOptions } from "../../api/saving.ts";

export type {
  AdventureResult,
  AdventureView,
} from "../../../shared/games/adventure/protocol/session.ts";
export type {
  MapRoom,
  Solution,
  WorldCard,
  WorldCheck,
  WorldList,
  WorldPage,
  WorldProblemCode,
  WorldReport,
} from "../../../shared/games/adventure/protocol/worlds.ts";

export type AdventureSnapshot = SnapshotOf<AdventureView, AdventureResult>;

/** Whether a snapshot holds this game's view and result. In a lobby it does not yet. */
export function isAdventure(snapshot: Snapshot): snapshot is AdventureSnapshot {
  return snapshot.game === "adventure" && snapshot.begun;
}

export interface SolveOptions {
  /** With `false` the answer comes at once, and its `solution` may be `pending`. */
  wait?: boolean;
}

export interface AdventureClient {
  /** The built-in worlds and this player's own. An `id` goes in a new session's `options.world`. */
  worlds: () => Promise<WorldList>;
  world: (id: string) => Promise<WorldPage>;
  /** Loads a world's text and tries to win it, without saving it. */
  checkWorld: (source: string, options?: SolveOptions) => Promise<WorldCheck>;
  /** Uploads a new world, or with an `id` replaces one of this player's. */
  saveWorld: (
    source: string,
    id?: string,
    options?: SaveOptions & SolveOptions,
  ) => Promise<WorldCard>;
  deleteWorld: (id: string) => Promise<void>;
}

/** The routes for worlds, called as this client's player. */
export function adventureClient({ request, ensurePlayer }: Client): AdventureClient {
  return {
    worlds: () => request("GET", "/worlds"),
    world: (id) => request("GET", path`/worlds/${id}`),
    checkWorld: (source, options = {}) =>
      request("POST", "/worlds/check", { source }, preference(options)),
    async saveWorld(source, id, options = {}) {
      const headers = { ...saveHeaders(options), ...preference(options) };
      if (id) return request("PUT", path`/worlds/${id}`, { source }, headers);
      await ensurePlayer();
      return request("POST", "/worlds", { source }, headers);
    },
    deleteWorld: (id) => request("DELETE", path`/worlds/${id}`),
  };
}

function preference({ wait = true }: SolveOptions): Record<string, string> {
  return wait ? {} : { prefer: "respond-async" };
}
