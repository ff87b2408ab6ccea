import { Problem } from "../platform/problem.ts";
import { hashOfToken } from "./tokens.ts";

/** What a screen's token claims. Only the session can say whether it is still good. */
export interface ScreenClaim {
  sessionId: string;
  hash: string;
}

declare module "fastify" {
  interface FastifyRequest {
    /** The claim of a screen's token, if one came with the request. */
    screen: ScreenClaim | undefined;
  }
  interface FastifyContextConfig {
    /** It takes a screen's token, and gives the claim to `viewerOf`. */
    forScreens?: boolean;
  }
}

export const screenToken = (sessionId: string, secret: string): string =>
  `screen.${sessionId}.${secret}`;

/** Gives nothing for a token that is not a screen's. */
export function claimOfScreen(token: string): ScreenClaim | undefined {
  const [, sessionId, secret] = /^screen\.(\w+)\.(\w+)$/.exec(token) ?? [];
  return sessionId && secret ? { sessionId, hash: hashOfToken(secret) } : undefined;
}

export const screenOnly = (): Problem =>
  new Problem(403, "screen_only", "This is a screen's token. It can only watch its own game.");
