import type { Compilable, CompiledQuery, QueryResult } from "kysely";
import type { Db } from "./schema.ts";

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/**
 * A query that is built once, for those that every move makes: building one costs more than running it.
 * `build` gets stand-ins for the values, and may only pass them on.
 */
export function prepared<Values extends object, Row = unknown>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<QueryResult<Row>> {
  const standIns = new Proxy({}, { get: (_target, name) => new Slot(String(name)) }) as Values;
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();

  return (db, values) => {
    const executor = db.getExecutor();
    const query = byDialect.get(executor.adapter) ?? build(db, standIns).compile();
    byDialect.set(executor.adapter, query);

    const parameters = query.parameters.map((one): unknown =>
      one instanceof Slot ? Reflect.get(values, one.name) : one,
    );
    return executor.executeQuery({ ...query, parameters });
  };
}
