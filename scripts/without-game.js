// npm run test:without -- GAME: shows that a game can be taken out. It copies the project without that
// game's folders and registry line, then checks the types and runs the tests there.
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** These are about the four games together. */
const LEFT_OUT = ["tests/released", "tests/postman", "tests/docs/readme.test.ts"];
const REGISTRY = "server/games/registry.ts";

const [game, ...scripts] = process.argv.slice(2);
const registry = fs.readFileSync(REGISTRY, "utf8").split("\n");
const others = registry.filter((line) => !line.includes(`"./${game}/`));
if (others.length === registry.length) {
  console.error(`Name a game from ${REGISTRY}: npm run test:without -- GAME [SCRIPT...]`);
  process.exit(2);
}

const copy = fs.mkdtempSync(join(tmpdir(), "guildhall-without-"));
const listing = execFileSync("git", ["ls-files", "-coz", "--exclude-standard"], {
  encoding: "utf8",
});
for (const file of listing.split("\0").filter(fs.existsSync)) {
  const leftOut = file.endsWith(".test.ts") && LEFT_OUT.some((path) => file.startsWith(path));
  if (!leftOut && !file.includes(`/games/${game}/`)) fs.cpSync(file, join(copy, file));
}
fs.writeFileSync(join(copy, REGISTRY), others.join("\n"));
fs.symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");

const passed = (scripts.length > 0 ? scripts : ["typecheck", "test"]).every((script) => {
  const args = [process.env.npm_execpath, "run", script];
  return spawnSync(process.execPath, args, { cwd: copy, stdio: "inherit" }).status === 0;
});
fs.rmSync(copy, { recursive: true });
console.log(`Without ${game}, the rest ${passed ? "passes" : "FAILS"}.`);
process.exitCode = passed ? 0 : 1;
