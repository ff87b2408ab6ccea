import { parseJson } from "./parse.ts";
import { Problem } from "./problem.ts";

/** Of the marks that open or separate values. A body with a file in it has a few hundred at most. */
const MOST_MARKS = 2000;
const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET] = Buffer.from('"\\,{[');

/**
 * Reads a body that may be large because one of its strings is a file. One that is large in any other way is
 * refused unread, since parsing a million small values would stop the event loop.
 */
export function parseFileJson(bytes: Buffer): unknown {
  let inString = false;
  let marks = 0;
  for (let at = 0; at < bytes.length && marks <= MOST_MARKS; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (byte === BACKSLASH) at += 1;
    else if (!inString && (byte === COMMA || byte === BRACE || byte === BRACKET)) marks += 1;
  }
  if (marks <= MOST_MARKS) return parseJson(bytes, "The body");
  throw new Problem(
    400,
    "invalid_request",
    "The body has too many values. Send the file as one JSON string.",
  );
}
