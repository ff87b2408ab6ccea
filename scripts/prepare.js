// npm runs this after an install in the checkout, before `npm pack`, and when installing from git.
import { existsSync } from "node:fs";
import { BUILT, INSTALLED, isFresh, markFresh, runNode } from "./stamps.js";

// An install with --omit=dev has no compiler. `npm start` will fetch it if a build is needed.
if (existsSync("node_modules/vite")) {
  markFresh(INSTALLED);
  if (!isFresh(BUILT)) await runNode("scripts/build.js");
}
