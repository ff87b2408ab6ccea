import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { StartError } from "../server/platform/start-error.ts";
import { codeOf, messageOf } from "../server/platform/error-details.ts";
import { listed } from "../shared/text/english.ts";

/** Lists the hash of each exported file, so that a later export can tell them from anybody else's. */
const MANIFEST = ".guildhall-export";
const NAMES_SHOWN = 3;

const CAUSES: Record<string, string> = {
  EACCES: "you have no permission to write there",
  EPERM: "you have no permission to write there",
  EROFS: "it is on a read-only disk",
  ENOSPC: "the disk is full",
  ENOTDIR: "it is a file, or is inside one",
};

/** Fills a folder with these files, in place of an earlier export. A refusal leaves it as it was. */
export function writeSite(folder: string, files: Map<string, Buffer>): void {
  try {
    const earlier = namesIn(folder);
    refuseOthersFiles(folder, earlier);

    const manifest = [...files].map(([name, bytes]) => lineFor(name, bytes)).join("\n");
    replaceFiles(folder, earlier, new Map([...files, [MANIFEST, Buffer.from(manifest)]]));
  } catch (error) {
    const cause = CAUSES[String(codeOf(error))] ?? messageOf(error);
    throw new StartError(`Nothing was exported to ${folder}: ${cause}.`);
  }
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).sort();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    throw error;
  }
}

function refuseOthersFiles(folder: string, names: string[]): void {
  const ours = names.includes(MANIFEST)
    ? fs.readFileSync(join(folder, MANIFEST), "utf8").split(/\r?\n/)
    : [];
  const isOurs = (name: string) =>
    ours.some((line) => line.endsWith(` ${name}`)) &&
    ours.includes(lineFor(name, fs.readFileSync(join(folder, name))));

  const others = names.filter((name) => name !== MANIFEST && !isOurs(name));
  if (others.length === 0) return;
  const more = others.length > NAMES_SHOWN ? [`${others.length - NAMES_SHOWN} more`] : [];
  const shown = listed([...others.slice(0, NAMES_SHOWN), ...more]);
  throw new Error(`it holds other files, or edited ones (${shown}). Name a new or empty folder`);
}

/** Everything is written beside the old files first, so that a full disk costs nothing that was there. */
function replaceFiles(folder: string, earlier: string[], files: Map<string, Buffer>): void {
  const created = fs.mkdirSync(folder, { recursive: true });
  const staging = fs.mkdtempSync(join(folder, ".staging-"));
  try {
    for (const [name, bytes] of files) fs.writeFileSync(join(staging, name), bytes);
  } catch (error) {
    fs.rmSync(created ?? staging, { recursive: true });
    throw error;
  }
  for (const name of earlier) fs.rmSync(join(folder, name));
  for (const name of files.keys()) fs.renameSync(join(staging, name), join(folder, name));
  fs.rmdirSync(staging);
}

const lineFor = (name: string, bytes: Buffer): string =>
  `${createHash("sha256").update(bytes).digest("hex")}  ${name}`;
