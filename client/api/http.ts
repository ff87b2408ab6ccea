import type { ProblemBody } from "../../shared/protocol/problem.ts";
import type { Welcome } from "../../shared/protocol/session.ts";

/** Where a client keeps its player's token. */
export interface Pocket {
  token(): string | undefined;
  keep(token: string | undefined): void;
}

/** The server said no, or could not be asked. The message is fit to show to a player. */
export class Refused extends Error {
  readonly code: string;
  /** What is wrong with a file, by line. */
  readonly problems: NonNullable<ProblemBody["problems"]>;

  constructor({ code, detail, problems = [] }: Pick<ProblemBody, "code" | "detail" | "problems">) {
    super(detail);
    this.problems = problems;
    this.code = code;
  }
}

export type Http = ReturnType<typeof createHttp>;

const PATIENCE_MS = 25_000;

export function createHttp(server: string, pocket: Pocket) {
  let clockError = 0;

  async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const token = pocket.token();
    const response = await fetch(server + path, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => undefined);
    if (!response)
      throw new Refused({ code: "unreachable", detail: `Nobody answers at ${server}.` });

    // The Date header is only good to a second, so a clock that is nearly right is left alone.
    const gap = Date.parse(response.headers.get("date") ?? "") - Date.now();
    clockError = Math.abs(gap) > 3000 ? gap : 0;
    if (response.status === 204) return undefined as Answer;

    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer as Answer;
    if (isProblem(answer)) throw new Refused(answer);
    const detail = `${server} answered with HTTP ${response.status}, and not as Guildhall would.`;
    throw new Refused({ code: "unreachable", detail });
  }

  /** For the routes that make a guest. A token that the server has forgotten is replaced. */
  async function arrive(path: string, body: object): Promise<Welcome> {
    try {
      const welcome = await call<Welcome>("POST", path, body);
      if (welcome.token) pocket.keep(welcome.token);
      return welcome;
    } catch (error) {
      forgetBadToken(error);
      return arrive(path, body);
    }
  }

  /** For the routes that need a player: a newcomer becomes a guest first. */
  async function introduce(): Promise<void> {
    const known = pocket.token() && (await call("GET", "/me").catch(forgetBadToken));
    if (!known) await arrive("/players", { name: "Wanderer" });
  }

  function forgetBadToken(error: unknown): void {
    if (!(error instanceof Refused && error.code === "bad_token")) throw error;
    pocket.keep(undefined);
  }

  return {
    introduce,
    pocket,
    call,
    arrive,
    /** The time by the server's clock. */
    now: (): number => Date.now() + clockError,
  };
}

/** Builds a path whose parts stay parts, whatever is in them. */
export function path(fixed: TemplateStringsArray, ...parts: (string | number | boolean)[]): string {
  return String.raw(fixed, ...parts.map((part) => encodeURIComponent(part)));
}

function isProblem(answer: unknown): answer is ProblemBody {
  return typeof answer === "object" && answer !== null && "code" in answer && "detail" in answer;
}
