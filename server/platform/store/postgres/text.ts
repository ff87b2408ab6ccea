/** PostgreSQL's text cannot hold a NUL, and anyone can send one. */
export const withoutNul = (value: unknown): unknown =>
  typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
