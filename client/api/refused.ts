import type { FileProblem, ProblemBody, ProblemCode } from "../../shared/protocol/problem.ts";
import type { Choice } from "../../shared/protocol/story.ts";

/**
 * One of the platform's codes, or `unreachable` if no Guildhall server answered. A game's own routes, and
 * a newer server, may send others.
 */
export type RefusalCode = ProblemCode | "unreachable" | (string & {});

/** The server said no, or could not be reached. The message is fit to show to a player. */
export class Refused extends Error {
  override readonly name = "Refused";
  readonly code: RefusalCode;
  /** What was wrong, for a programmer. */
  readonly detail: string;
  /** The HTTP status, or 0 if there was no answer. */
  readonly status: number;
  /** What can be chosen instead of a refused move. */
  readonly choices: Choice[];
  /** What is wrong with an uploaded file, by line. */
  readonly problems: FileProblem[];
  /** Seconds to wait before trying again. */
  readonly retryAfter: number | undefined;

  constructor(problem: Omit<ProblemBody, "title">) {
    super(problem.say ?? problem.detail);
    this.code = problem.code;
    this.detail = problem.detail;
    this.status = problem.status;
    this.choices = problem.choices ?? [];
    this.problems = problem.problems ?? [];
    this.retryAfter = problem.retryAfter;
  }

  /** No verdict came back, so the request may have been carried out all the same. */
  get mayHaveArrived(): boolean {
    return this.code === "unreachable" || this.status >= 500;
  }
}
