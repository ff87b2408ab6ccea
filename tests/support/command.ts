import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { callerAt } from "./caller.ts";
import { freshFolder } from "./folders.ts";

const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Starts the built `guildhall` command, with none of this shell's settings. */
export function launch(args, env = {}) {
  const cwd = freshFolder();
  const child = spawn(process.execPath, [COMMAND, ...args], {
    cwd,
    env: { GUILDHALL_HOME: cwd, ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (text) => (output.stdout += text));
  child.stderr.on("data", (text) => (output.stderr += text));
  child.stdin.on("error", () => undefined);

  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });

  async function printed(pattern) {
    while (!pattern.test(output.stdout)) {
      const end = await Promise.race([once(child.stdout, "data").then(() => undefined), ended]);
      if (end && !pattern.test(output.stdout))
        throw new Error(`It ended early: ${JSON.stringify(end)}`);
    }
    return pattern.exec(output.stdout);
  }
  return { child, ended, printed };
}

export function run(args, { env, input = "" } = {}) {
  const { child, ended } = launch(args, env);
  child.stdin.end(input);
  return ended;
}

export async function serve(env, ...flags) {
  const server = launch(["serve", ...flags], { PORT: "0", ...env });
  const [, url] = await server.printed(/open at (\S+)\n/);
  return { ...server, ...callerAt(url) };
}
