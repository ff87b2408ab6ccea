/** What makes it safe to save a file that others may be editing, over a network that may fail. */
export interface SaveOptions {
  /** The `etag` that the text was based on. If the file has changed since, the save is refused with 412. */
  etag?: string;
  /** For a new file: send the same key with each retry, and only one is made. */
  key?: string;
}

export function saveHeaders({ etag, key }: SaveOptions): Record<string, string> {
  return { ...(etag && { "if-match": etag }), ...(key && { "idempotency-key": key }) };
}
