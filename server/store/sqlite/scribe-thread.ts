import { parentPort, workerData } from "node:worker_threads";
import { codeOf, messageOf } from "../../start-error.ts";
import { Connection } from "./connection.ts";
import type { Dictation, Line, Report } from "./scribe.ts";

const database = new Connection(String(workerData));
database.makeDurable();

parentPort?.on("message", (dictation: Dictation | null) => {
  if (dictation) return parentPort?.postMessage(commit(dictation));
  database.close();
  parentPort?.close();
});

function commit({ scripts, closing }: Dictation): Report {
  const passed: boolean[] = [];
  let culprit: number | undefined;
  try {
    run(["begin immediate"]);
    for (const script of scripts) {
      culprit = passed.length;
      passed.push(runScript(script));
    }
    culprit = undefined;
    run(closing);
    run(["commit"]);
    return { passed };
  } catch (error) {
    if (database.inTransaction) run(["rollback"]);
    return { fault: { message: messageOf(error), code: codeOf(error) }, culprit };
  }
}

function runScript([guard, ...rest]: Line[]): boolean {
  if (!guard || run(guard) === 0) return false;
  rest.forEach(run);
  return true;
}

function run([sql, ...parameters]: Line): number {
  return Number(database.prepare(sql).run(parameters).changes);
}
