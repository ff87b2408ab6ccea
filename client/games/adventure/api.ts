import type {
  WorldCard,
  WorldCheck,
  WorldList,
  WorldPage,
} from "../../../shared/games/adventure/protocol/worlds.ts";
import { path, type Http } from "../../api/http.ts";

export function worldCalls({ call, introduce }: Http) {
  return {
    worlds: () => call<WorldList>("GET", "/worlds"),
    world: (id: string) => call<WorldPage>("GET", path`/worlds/${id}`),
    checkWorld: (source: string) => call<WorldCheck>("POST", "/worlds/check", { source }),
    async saveWorld(source: string, id?: string): Promise<WorldCard> {
      if (id) return call("PUT", path`/worlds/${id}`, { source });
      await introduce();
      return call("POST", "/worlds", { source });
    },
    deleteWorld: (id: string) => call("DELETE", path`/worlds/${id}`),
  };
}
