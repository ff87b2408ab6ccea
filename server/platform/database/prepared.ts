import type { Compilable, CompiledQuery } from "kysely";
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
): (db: Db, values: Values) => CompiledQuery<Row> {
  const standIns = new Proxy({}, { get: (_target, name) => new Slot(String(name)) }) as Values;
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();

  function compileFor(db: Db): CompiledQuery<Row> {
    const query = build(db, standIns).compile();
    byDialect.set(db.getExecutor().adapter, query);
    return query;
  }

  return (db, values) => {
    const { query, queryId, sql, parameters } =
      byDialect.get(db.getExecutor().adapter) ?? compileFor(db);
    const fill = (one: unknown): unknown =>
      one instanceof Slot ? Reflect.get(values, one.name) : one;
    return { query, queryId, sql, parameters: parameters.map(fill) };
  };
}
