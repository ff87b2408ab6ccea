// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` need
// no step before them. It is plain JavaScript because it runs before anything is installed.
import { BUILT, INSTALLED, isFresh, runNode } from "./stamps.js";

if (!isFresh(INSTALLED)) {
  console.log("Installing Guildhall's packages. This happens once, and can take a few minutes.");
  runNode(process.env.npm_execpath, "ci", "--include=dev", "--no-audit", "--no-fund");
}
if (!isFresh(INSTALLED) || !isFresh(BUILT)) runNode("scripts/prepare.js");
