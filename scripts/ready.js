// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` need
// no step before them. It is plain JavaScript because it runs before anything is installed.
import { BUILT, INSTALLED, isFresh, markFresh, runNode } from "./stamps.js";

if (!isFresh(INSTALLED)) {
  console.error("Installing Guildhall's packages. This happens once.");
  await runNode(
    process.env.npm_execpath,
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  );
  markFresh(INSTALLED);
}
if (!isFresh(BUILT)) await runNode("scripts/build.js");
