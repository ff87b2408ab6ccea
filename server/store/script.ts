import { CompiledQuery } from "kysely";
import type { Db } from "./schema.ts";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;

/**
 * A write that reads nothing, as most moves are. Since it is plain data, it can be handed whole to a
 * thread or a pipeline. If its guard changes no row, the rest is skipped.
 */
export type Script = [guard: Statement, ...rest: Statement[]];

/** Runs a script as part of a larger transaction. Tells whether its guard let it through. */
export async function runScript(db: Db, [guard, ...rest]: Script): Promise<boolean> {
  const run = ({ sql, parameters }: Statement) =>
    db.executeQuery(CompiledQuery.raw(sql, [...parameters]));

  if ((await run(guard)).numAffectedRows === 0n) return false;
  for (const statement of rest) await run(statement);
  return true;
}
