import { createHash } from "node:crypto";
import type { FastifyReply } from "fastify";

/** An entity tag that changes whenever one of these parts does. */
export function etagOf(...parts: (string | number | null)[]): string {
  return `"${createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 20)}"`;
}

/** Repeats an answer's `etag` in the header. */
export function withEtag<Body extends { etag: string }>(reply: FastifyReply, body: Body): Body {
  reply.header("etag", body.etag);
  return body;
}

/**
 * Whether an `If-Match` header names only other revisions. A proxy that compresses an answer may mark its
 * tag as weak or add a suffix such as "-gzip", so only the tag's own digits are compared.
 */
export function isStale(ifMatch: string | undefined, etag: string): boolean {
  if (ifMatch === undefined || ifMatch.trim() === "*") return false;
  const digitsOf = (tag: string) => /^\s*(?:W\/)?"?([\da-f]+)(?:-\w+)?"?\s*$/.exec(tag)?.[1];
  return !ifMatch.split(",").some((tag) => digitsOf(tag) === digitsOf(etag));
}
