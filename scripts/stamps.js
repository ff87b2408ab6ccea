// A stamp is a hash of what went into a step. While it matches, the step need not run again.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const INSTALLED = { file: "node_modules/.stamp", inputs: ["package-lock.json"] };
export const BUILT = {
  file: "dist/.stamp",
  inputs: [
    "package-lock.json",
    "tsconfig.json",
    "cli",
    "client",
    "server",
    "shared",
    "docs/guides",
  ],
};

export function isFresh(step) {
  return existsSync(step.file) && readFileSync(step.file, "utf8") === hashOf(step);
}

export function markFresh(step) {
  writeFileSync(step.file, hashOf(step));
}

/** Ends this process too if it fails. All that it prints goes to stderr, since `npm pack --json` needs stdout. */
export async function runNode(...args) {
  const [status] = await once(spawn(process.execPath, args, { stdio: ["ignore", 2, 2] }), "exit");
  if (status !== 0) process.exit(status ?? 1);
}

function hashOf({ inputs }) {
  const hash = createHash("sha256");
  for (const file of inputs.filter(existsSync).flatMap(filesIn))
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
