import { z } from "zod";
import type { ProblemBody } from "./problem.ts";
import { Action, RetryKey } from "./requests.ts";
import type { Snapshot } from "./session.ts";

export const Hello = z.strictObject({
  type: z.literal("hello"),
  token: z.string().optional(),
  after: z.int().min(0).optional(),
});
export type Hello = z.infer<typeof Hello>;

export const ActionMessage = Action.extend({ type: z.literal("action"), ref: RetryKey.optional() });
export type ActionMessage = z.infer<typeof ActionMessage>;

export const ClientMessage = z.discriminatedUnion("type", [Hello, ActionMessage], {
  error: (issue) => (issue.code === "invalid_union" ? 'must be "hello" or "action"' : undefined),
});
export type ClientMessage = z.infer<typeof ClientMessage>;

export interface Update extends Snapshot {
  type: "update";
  /** Present on the update that answers an action. */
  ref?: string;
  /** Older events are still being caught up: another update follows at once. */
  more?: boolean;
}

export interface ErrorMessage extends ProblemBody {
  type: "error";
  ref?: string;
}

export type ServerMessage = Update | ErrorMessage;
