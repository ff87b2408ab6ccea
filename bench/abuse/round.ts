import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Connection } from "../../server/platform/store/sqlite/connection.ts";
import type { SignedIn } from "../../shared/protocol/player.ts";
import { percentile, timed } from "../timing.ts";
import { Guest } from "./guest.ts";
import type { Scenario } from "./scenario.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const COMMAND = join(process.env.BASELINE ?? here("../.."), "dist/cli/main.js");

export interface Round {
  ms: number;
  stopMs: number;
  p99: number;
  /** Resident bytes of the server's whole process. */
  before: number;
  peak: number;
  answers: Map<string, number>;
  profile?: Profiler.Profile;
}

/** Starts a fresh server with the default limits, and measures it and a bystander while the guest's work runs. */
export async function playRound(
  { stored }: Pick<Scenario, "stored">,
  prepare: (guest: Guest) => Promise<() => Promise<unknown>>,
  profiled: boolean,
): Promise<Round> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
  const db = new Connection(join(DATA_DIR, "guildhall.sqlite"));
  const children: ChildProcess[] = [];
  try {
    stored?.(db);
    const server = fork(COMMAND, ["serve"], {
      execArgv: ["--import", new URL("probe.js", import.meta.url).href],
      env: { DATA_DIR, PORT: "0" },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    children.push(server);
    const url = await urlOf(server);
    const bystander = fork(here("bystander.js"), [url], { execArgv: [] });
    children.push(bystander);
    await answerOf(bystander);

    const guest = new Guest(url, db);
    guest.token = (await guest.call<SignedIn>("POST", "/players", { name: "Guest" })).token;
    const work = await prepare(guest);
    guest.answers.clear();

    if (profiled) await ask(server, "profile");
    await ask(server, "begin");
    bystander.send("begin");
    const ms = await timed(work);
    const waits = await ask<number[]>(bystander, "end");
    const figures = await ask<Pick<Round, "stopMs" | "peak" | "before">>(server, "end");
    const rest = profiled && (await ask<Pick<Round, "profile">>(server, "endProfile"));
    return { ms, ...figures, ...rest, p99: percentile(waits, 0.99), answers: guest.answers };
  } finally {
    for (const child of children.reverse()) if (child.kill("SIGKILL")) await once(child, "exit");
    db.close();
    rmSync(DATA_DIR, { recursive: true });
  }
}

function urlOf(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    server.once("exit", () => reject(new Error("The server did not start.")));
    server.stdout?.on("data", (text: Buffer) => {
      const url = /open at (\S+)\n/.exec(text.toString())?.[1];
      if (url) resolve(url);
    });
  });
}

function ask<Answer>(child: ChildProcess, question: string): Promise<Answer> {
  child.send(question);
  return answerOf(child);
}

function answerOf<Answer>(child: ChildProcess): Promise<Answer> {
  return new Promise((resolve, reject) => {
    child.once("message", (answer) => resolve(answer as Answer));
    child.once("error", reject).once("exit", () => reject(new Error("A process ended early.")));
  });
}
