import { parentPort, workerData } from "node:worker_threads";
import { codeOf, messageOf } from "../../error-details.ts";
import { Connection } from "./connection.ts";
import type { Batch, FlatStatement, BatchResult } from "./writer.ts";

const database = new Connection(String(workerData));
database.makeDurable();

parentPort?.on("message", (batch: Batch | null) => {
  if (batch) return parentPort?.postMessage(commit(batch));
  database.close();
  parentPort?.close();
});

function commit({ writes, last }: Batch): BatchResult {
  const passed: boolean[] = [];
  let failedAt: number | undefined;
  try {
    run(["begin immediate"]);
    for (const write of writes) {
      failedAt = passed.length;
      passed.push(runGuarded(write));
    }
    failedAt = undefined;
    run(last);
    run(["commit"]);
    return { passed };
  } catch (error) {
    if (database.inTransaction) run(["rollback"]);
    return { fault: { message: messageOf(error), code: codeOf(error) }, failedAt };
  }
}

function runGuarded([guard, ...rest]: FlatStatement[]): boolean {
  if (!guard || run(guard) === 0) return false;
  rest.forEach(run);
  return true;
}

function run([sql, ...parameters]: FlatStatement): number {
  return Number(database.prepare(sql).run(parameters).changes);
}
