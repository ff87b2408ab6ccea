import { STATUS_CODES } from "node:http";
import type { ProblemBody, ProblemCode } from "../../shared/protocol/problem.ts";
import { PLAYER_WORDS } from "./player-words.ts";

type Extras = Omit<ProblemBody, "status" | "code" | "title" | "detail">;

/**
 * A refusal that the caller should see. HTTP and the socket both send its `body`. A game with error codes
 * of its own names their type as `Code`.
 */
export class Problem<Code extends string = ProblemCode> extends Error {
  readonly body: ProblemBody;

  constructor(status: number, code: NoInfer<Code>, detail: string, extras: Extras = {}) {
    super(detail);
    const title = STATUS_CODES[status] ?? "Error";
    const say = extras.say ?? PLAYER_WORDS[code];
    this.body = { status, code, title, detail, ...extras, say: say === detail ? undefined : say };
  }
}

/** Without a code, any problem will do. */
export const isProblem = (error: unknown, code?: ProblemCode): error is Problem =>
  error instanceof Problem && (code === undefined || error.body.code === code);

/** Anything else that is thrown is a bug: it is logged, and its text stays on the server. */
export function asProblem(error: unknown, log: { error(error: unknown): void }): Problem {
  if (isProblem(error)) return error;
  log.error(error);
  return new Problem(500, "internal_error", "Something broke on the server. Nothing was changed.");
}
