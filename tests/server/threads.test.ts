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
  expect(await workers.run("origin", null, { caller: "" })).toBe(origin);
});

const JOBS = `
export const hold = (gate) => void Atomics.wait(gate, 0, 0);
export const work = (job) => {
  if (job === "hoard") for (const hoard = []; ; ) hoard.push(new Array(10_000).fill(1));
  if (job === "require_module") return process.features.require_module;
  if (job === "exit") process.exit(1);
  return typeof job === "string" ? job : hold(job);
};`;

function openPool(options) {
  const folder = freshFolder();
  writeFileSync(join(folder, "worker.mjs"), JOBS);
  const module = threadModule(pathToFileURL(join(folder, "caller.mjs")).href, "worker");
  const workers = createWorkers(module, options);
  onTestFinished(() => workers.close());
  return (job, caller = "pip", costly = false) => workers.run("work", job, { caller, costly });
}

it("loads no ES module by `require` in a thread, since ending it meanwhile would abort the process", async () => {
  expect(await openPool()("require_module")).toBe(false);
});

/** A job that keeps its thread until it is opened. */
function closedGate() {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const open = () => void (Atomics.store(gate, 0, 1), Atomics.notify(gate, 0));
  return { gate, open };
}

it("takes callers in turn, and refuses only the one whose queue is full", async () => {
  const run = openPool({ waiting: { each: 3, all: 5 } });
  const { gate, open } = closedGate();
  const done = [];
  const held = run(gate, "flood");
  const jobs = ["flood 1", "flood 2", "flood 3", "pip 1", "mo 1"].map(async (job) =>
    done.push(await run(job, job.split(" ")[0])),
  );
  await expect(run("flood 4", "flood")).rejects.toMatchObject({ body: { status: 429 } });
  await expect(run("ash 1", "ash")).rejects.toMatchObject({ body: { status: 503 } });

  open();
  await Promise.all([held, ...jobs]);
  expect(done).toEqual(["pip 1", "mo 1", "flood 1", "flood 2", "flood 3"]);
});

it("answers a cheap job while a costly one of its kind is still running", async () => {
  const run = openPool();
  const { gate, open } = closedGate();
  const costly = run(gate, "mo", true);
  expect(await run("cheap")).toBe("cheap");
  open();
  await costly;
});

it("replaces a thread that runs out of memory or exits, and fails only that job", async () => {
  const run = openPool({ heapMb: 32 });
  const [hoard, first, exit, second] = await Promise.allSettled(
    ["hoard", "first", "exit", "second"].map((job) => run(job)),
  );
  expect(hoard.reason.body).toMatchObject({ status: 503, code: "workshop_busy" });
  expect(exit.status).toBe("rejected");
  expect([first.value, second.value]).toEqual(["first", "second"]);
});
