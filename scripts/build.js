import { chmodSync, cpSync, rmSync } from "node:fs";
import { BUILT, markFresh, runNode } from "./stamps.js";

// On stderr, because `npm pack --json` runs this too.
console.error("Building Guildhall.");
rmSync("dist", { recursive: true, force: true });
await Promise.all([
  // Types are checked by `npm run typecheck`, so that a start need not wait for it.
  runNode("node_modules/typescript/bin/tsc", "--noCheck", "--declaration"),
  runNode("node_modules/vite/bin/vite.js", "build", "client/browser", "--logLevel", "warn"),
]);
for (const folder of ["server", "shared"]) {
  cpSync(folder, `dist/${folder}`, {
    recursive: true,
    filter: (path) => !/\.(ts|json)$/.test(path),
  });
}
await runNode("scripts/precompute.js");
chmodSync("dist/cli/main.js", 0o755);
markFresh(BUILT);
