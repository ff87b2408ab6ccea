// The last step of the build. See server/plugins/precomputed.ts.
import { builtInGames } from "../dist/server/games/registry.js";
import { savePrecomputed } from "../dist/server/plugins/precomputed.js";

for (const game of await builtInGames()) game.precompute?.();
savePrecomputed();
