import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Runs a script in a process of its own with a 512 MB heap, and gives the JSON that it prints. */
export async function inSmallHeap(script: URL) {
  const flags = ["--max-old-space-size=512", "--import", "tsx"];
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, fileURLToPath(script)]);
  return JSON.parse(stdout);
}
