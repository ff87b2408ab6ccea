import { parentPort, workerData } from "node:worker_threads";
import { codeOf, messageOf } from "../../start-error.ts";
import { connect, keepingStatements, makeDurable } from "./connection.ts";
import type { Dictation, Line, Report } from "./scribe.ts";

const database = connect(String(workerData));
const prepare = keepingStatements(database);
makeDurable(database);

parentPort?.on("message", (dictation: Dictation | null) => {
  if (dictation) return parentPort?.postMessage(commit(dictation));
  database.close();
  parentPort?.close();
});

function commit({ scripts, closing }: Dictation): Report {
  const passed: boolean[] = [];
  let culprit: number | undefined;
  try {
    prepare("begin immediate").run();
    for (const script of scripts) {
      culprit = passed.length;
      passed.push(runScript(script));
    }
    culprit = undefined;
    run(closing);
    prepare("commit").run();
    return { passed };
  } catch (error) {
    if (database.inTransaction) prepare("rollback").run();
    return { fault: { message: messageOf(error), code: codeOf(error) }, culprit };
  }
}

function runScript([guard, ...rest]: Line[]): boolean {
  if (!guard || run(guard) === 0) return false;
  rest.forEach(run);
  return true;
}

function run([sql, ...parameters]: Line): number {
  return prepare(sql).run(...parameters).changes;
}
