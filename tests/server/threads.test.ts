import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { createWorkers } from "../../server/platform/workers/pool.ts";
import { threadModule } from "../../server/platform/workers/thread-module.ts";
import { freshFolder } from "../support/folders.ts";

it.each([
  ["caller.ts", "the source"],
  ["caller.js", "the build"],
])("runs the worker beside %s from %s", async (caller, origin) => {
  const folder = freshFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "worker.ts"), 'export const origin = (): string => "the source";');
  writeFileSync(join(folder, "worker.js"), 'export const origin = () => "the build";');

  const workers = createWorkers(threadModule(pathToFileURL(join(folder, caller)).href, "worker"));
  onTestFinished(() => workers.close());
  expect(await workers.run("origin")).toBe(origin);
});
