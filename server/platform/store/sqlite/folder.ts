import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { StartError } from "../../start-error.ts";
import { codeOf, messageOf } from "../../error-details.ts";

/** Makes the data folder if it is missing, and says so plainly if it or the file cannot be written. */
export function prepareFolder(folder: string, file: string): void {
  try {
    makeFolder(folder);
    if (!statSync(folder).isDirectory()) throw new Error("it is a file");
    accessSync(folder, constants.W_OK);
    if (existsSync(file)) accessSync(file, constants.W_OK);
  } catch (error) {
    throw new StartError(
      `DATA_DIR ${folder} cannot be written (${messageOf(error)}). Set it to a folder that can.`,
    );
  }
}

/** One level at a time: Node's recursive mkdir never returns for a path under /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
