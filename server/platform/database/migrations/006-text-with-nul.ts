const asBytes = (table: string, column: string) =>
  `update ${table} set ${column} = cast(${column} as blob)
    where instr(cast(${column} as blob), x'00') > 0`;

/** For SQLite alone, whose driver reads text only as far as a NUL. See `sqlite/connection.ts`. */
export const TEXT_WITH_NUL = [asBytes("documents", "text"), asBytes("rooms", "draft")].map(
  (sql) => `${sql} -- sqlite only`,
);
