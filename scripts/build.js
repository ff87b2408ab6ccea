import { chmodSync, cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { BUILT, markFresh, runNode } from "./stamps.js";

const GAMES = "client/browser/games";
const vite = (...args) =>
  runNode("node_modules/vite/bin/vite.js", "build", ...args, "--logLevel", "warn");

// On stderr, because `npm pack --json` runs this too.
console.error("Building Guildhall.");
rmSync("dist", { recursive: true, force: true });
await Promise.all([
  // Types are checked by `npm run typecheck`, so that a start need not wait for it.
  runNode("node_modules/typescript/bin/tsc", "--noCheck", "--declaration"),
  vite("client/browser"),
  ...readdirSync(GAMES)
    .filter((game) => existsSync(`${GAMES}/${game}/standalone.ts`))
    .map(buildSite),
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

/** What `guildhall export` copies. */
async function buildSite(game) {
  await vite("client/browser/standalone", "--mode", game);
  cpSync("client/browser/art/favicon.svg", `dist/sites/${game}/favicon.svg`);
  cpSync("LICENSE", `dist/sites/${game}/LICENSE.txt`);
}
