import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { ROOT, runProgram } from "../support/programs.ts";

/** Runs a program that must succeed, and gives what it printed on stdout. */
export async function succeed(cwd, program, ...args) {
  const { code, stdout, output } = await runProgram(program, args, { cwd });
  expect(code, output).toBe(0);
  return stdout;
}

/** Makes an empty project in this folder, and runs `npm install` there with these arguments. */
export async function projectWith(folder, ...install) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await succeed(folder, "npm", "install", "--prefer-offline", "--no-audit", ...install);
  return folder;
}

/** A git repository of this checkout as it is now, with any changes that are not yet committed. */
export async function repositoryIn(folder) {
  const listed = await succeed(ROOT, "git", "ls-files", "-z", "-co", "--exclude-standard");
  for (const file of listed.split("\0").filter((name) => name && existsSync(ROOT + name))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    cpSync(ROOT + file, join(folder, file));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  await succeed(folder, "git", "init");
  await succeed(folder, "git", "add", "--all");
  await succeed(folder, "git", ...author, "commit", "--quiet", "--no-gpg-sign", "-m", "Test");
  return folder;
}

/** Runs the project's own `guildhall serve` until the test ends, and gives its address. */
export async function serveFrom(project, ...flags) {
  const server = spawn("node_modules/.bin/guildhall", ["serve", "--port", "0", ...flags], {
    cwd: project,
    env: { PATH: process.env.PATH },
  });
  const ended = once(server, "close");
  onTestFinished(async () => {
    server.kill();
    await ended;
  });

  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr])
      stream.on("data", (text) => {
        const [, url] = /open at (\S+)\n/.exec((output += text)) ?? [];
        if (url) resolve(url);
      });
    ended.then(() => reject(new Error(`The server ended early: ${output}`)), reject);
  });
}
