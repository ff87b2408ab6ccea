import {
  AuthenticationError,
  PermissionDeniedError,
  RateLimitError,
  TypeSafeClient,
} from "@typesafe-ai/sdk";
import type { FastifyBaseLogger } from "fastify";
import type * as Speech from "../../../../shared/games/donjon/speech/judgment.ts";
import { judge } from "./jev-questions.ts";

/** With the SDK's retries off, this is the whole wait. The built-in listener works meanwhile. */
const TIMEOUT_MS = 1200;
/** After a 429 with no `Retry-After`; and after a refused key, which only the operator can mend. */
const BACK_OFF_MS = { usual: 60_000, longest: 3_600_000 };

/** Gives nothing after a timeout, an error or a malformed answer, or while it is backing off. */
export type Jev = (
  text: string,
  scene?: Speech.SpeechScene,
) => Promise<Speech.Judgment | undefined>;

/** One `systemOne` request for each line. */
export function createJev(
  apiKey: string,
  baseURL: string | undefined,
  log: FastifyBaseLogger,
): Jev {
  const client = new TypeSafeClient({
    apiKey,
    baseURL,
    timeout: TIMEOUT_MS,
    retry: { maxRetries: 0 },
    logLevel: "off",
    fetch: fetchWhole,
  });

  let backOffUntil = 0;

  return async (text, scene) => {
    if (Date.now() < backOffUntil) return undefined;
    try {
      return await judge(client, text, scene);
    } catch (error) {
      // Lines that were under way when the back-off began fail alike.
      if (Date.now() < backOffUntil) return undefined;
      const backOffMs = backOffAfter(error);
      backOffUntil = Date.now() + backOffMs;
      // Only the kind of error: its text may hold what a player typed.
      const kind = error instanceof Error ? error.name : "unknown";
      if (backOffMs > 0) log.warn({ error: kind, seconds: backOffMs / 1000 }, "Jev is rested");
      else log.warn({ error: kind }, "Jev gave no judgment");
      return undefined;
    }
  };
}

function backOffAfter(error: unknown): number {
  if (error instanceof AuthenticationError || error instanceof PermissionDeniedError)
    return BACK_OFF_MS.longest;
  if (!(error instanceof RateLimitError)) return 0;
  return Math.min(error.retryAfterMs ?? BACK_OFF_MS.usual, BACK_OFF_MS.longest);
}

/**
 * The SDK clones a response to read it, and a timeout in the middle of the body then rejects a promise
 * that nobody holds, which would end the process. A body that is already whole cannot time out.
 */
async function fetchWhole(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const { status, headers } = response;
  return new Response((await response.text()) || null, { status, headers });
}
