/** PostgreSQL's text cannot hold a NUL, and anyone can send one. */
export function withoutNul(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNul);
  return typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
}
