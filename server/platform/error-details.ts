/** The code of a system or SQLite error, such as `EADDRINUSE` or `SQLITE_FULL`. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if ("sqliteCodeName" in error) return String(error.sqliteCodeName);
  return "code" in error ? String(error.code) : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether SQLite or PostgreSQL refused a write because another row refers to the one that it changes. */
export function isForeignKeyFault(error: unknown): boolean {
  return codeOf(error) === "23503" || messageOf(error) === "FOREIGN KEY constraint failed";
}
