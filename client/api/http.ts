import type { ProblemBody } from "../../shared/protocol/problem.ts";
import type { Welcome } from "../../shared/protocol/session.ts";
import { Refused } from "./refused.ts";
import type { TokenStore } from "./tokens.ts";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** What every call is built on. A game's own routes are called through these. */
export interface Http {
  /** The server's address, with no slash at the end. */
  readonly serverUrl: string;
  readonly tokens: TokenStore;
  /** Calls any route as this player. A `Blob` is sent as it is, and any other body as JSON. */
  request: <Answer = void>(
    method: Method,
    route: string,
    body?: object,
    headers?: Record<string, string>,
  ) => Promise<Answer>;
  /**
   * Posts to a route that seats the caller, and keeps the token if that made them a guest. A token that the
   * server no longer knows is replaced in the same way.
   */
  requestSeat: (route: string, body: object, headers?: Record<string, string>) => Promise<Welcome>;
  /** The time by the server's clock, in milliseconds. Compare `deadline` and `clock.endsAt` with this. */
  now: () => number;
}

const TIMEOUT_MS = 25_000;
/** The Date header is only good to a second, so a clock that is nearly right is left alone. */
const CLOCK_TOLERANCE_MS = 3000;

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export function createHttp(serverUrl: string, tokens: TokenStore, send: Fetch = fetch): Http {
  let clockOffset = 0;

  async function request<Answer>(
    method: Method,
    route: string,
    body?: object,
    headers?: Record<string, string>,
  ): Promise<Answer> {
    const token = tokens.get();
    const response = await send(serverUrl + route, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    if (!response)
      throw new Refused({
        status: 0,
        code: "unreachable",
        detail: `Nobody answers at ${serverUrl}.`,
      });

    const { status, ok } = response;
    const gap = Date.parse(response.headers.get("date") ?? "") - Date.now();
    clockOffset = Math.abs(gap) > CLOCK_TOLERANCE_MS ? gap : 0;

    const answer: unknown = await response.json().catch(() => undefined);
    // The server checks its answers against the schemas that these types come from.
    if (ok && (answer || status === 204)) return answer as Answer;
    if (isProblem(answer)) throw new Refused(answer);
    const detail = `${serverUrl} answered with HTTP ${status}, and not as Guildhall would.`;
    throw new Refused({ status, code: "unreachable", detail });
  }

  async function requestSeat(
    route: string,
    body: object,
    headers?: Record<string, string>,
  ): Promise<Welcome> {
    const ask = () => request<Welcome>("POST", route, body, headers);
    const welcome = await ask().catch((error: unknown) => {
      forgetBadToken(error, tokens);
      return ask();
    });
    if (welcome.token) tokens.set(welcome.token);
    return welcome;
  }

  return { serverUrl, tokens, request, requestSeat, now: () => Date.now() + clockOffset };
}

/** Forgets the token if the error says that the server does not know it. Any other error is thrown again. */
export function forgetBadToken(error: unknown, tokens: TokenStore): undefined {
  if (!(error instanceof Refused && error.code === "bad_token")) throw error;
  tokens.set(undefined);
}

/** A template tag that escapes each value for a URL: path`/sessions/${id}`. */
export function path(fixed: TemplateStringsArray, ...parts: (string | number | boolean)[]): string {
  return String.raw(fixed, ...parts.map((part) => encodeURIComponent(part)));
}

/** Adds a query string to a route, leaving out what is undefined. */
export function withQuery(
  route: string,
  query: Partial<Record<string, string | number | boolean>>,
): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : path`${name}=${value}`,
  );
  return given.length > 0 ? `${route}?${given.join("&")}` : route;
}

function isProblem(answer: unknown): answer is ProblemBody {
  return typeof answer === "object" && answer !== null && "code" in answer && "detail" in answer;
}
