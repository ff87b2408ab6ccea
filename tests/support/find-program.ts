import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that a variable names, or else the first of these on PATH. A suite fails without it, and never skips. */
export function findProgram(variable, ...names) {
  const candidates = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`These tests need ${names[0]}: put it on PATH, or set ${variable}.`);
  return found;
}
