import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Runs a program to its end, and gives its exit code and all that it printed. */
export function runProgram(program, args, options = {}) {
  return new Promise((resolve) =>
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? 1) : 0, stdout, output: stdout + stderr }),
    ),
  );
}

/** The same for one of the project's own tools, by the name of its command. */
export const runTool = (name, args, options) =>
  runProgram(`${ROOT}node_modules/.bin/${name}`, args, options);
