import { CompiledQuery } from "kysely";
import type { Db } from "./schema.ts";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;

/**
 * A write that reads nothing, as most moves are. Since it is plain data, it can be handed whole to a
 * thread or a pipeline. Its first statement is the guard: if that changes no row, the rest are skipped.
 */
export type GuardedWrite = [guard: Statement, ...rest: Statement[]];

/** Runs one as part of a larger transaction. Returns whether its guard changed a row. */
export async function runGuarded(db: Db, [guard, ...rest]: GuardedWrite): Promise<boolean> {
  const run = ({ sql, parameters }: Statement) =>
    db.executeQuery(CompiledQuery.raw(sql, [...parameters]));

  if ((await run(guard)).numAffectedRows === 0n) return false;
  for (const statement of rest) await run(statement);
  return true;
}
