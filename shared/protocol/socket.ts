import { z } from "zod";
import { ProblemBody } from "./problem.ts";
import { Action, RetryKey } from "./requests.ts";
import { Snapshot } from "./session.ts";

export const Hello = z.strictObject({
  type: z.literal("hello"),
  token: z.string().optional().describe("Without one, you are a spectator."),
  after: z.int().min(0).optional().describe("The last `seq` that you have."),
});
export type Hello = z.infer<typeof Hello>;

export const ActionMessage = Action.extend({
  type: z.literal("action"),
  ref: RetryKey.optional().describe("An idempotency key, which the answer repeats."),
});
export type ActionMessage = z.infer<typeof ActionMessage>;

export const ClientMessage = z
  .discriminatedUnion("type", [Hello, ActionMessage], {
    error: (issue) => (issue.code === "invalid_union" ? 'must be "hello" or "action"' : undefined),
  })
  .meta({ title: "ClientMessage", description: "What a client sends over the WebSocket." });
export type ClientMessage = z.infer<typeof ClientMessage>;

const ref = z.string().optional().describe("Present on the answer to an action.");

export const Update = Snapshot.extend({
  type: z.literal("update"),
  ref,
  more: z
    .boolean()
    .optional()
    .describe("Older events are being caught up: another follows at once."),
}).meta({ title: "Update" });
export type Update = z.infer<typeof Update>;

export const ErrorMessage = ProblemBody.extend({ type: z.literal("error"), ref }).meta({
  title: "ErrorMessage",
});
export type ErrorMessage = z.infer<typeof ErrorMessage>;

export const ServerMessage = z
  .union([Update, ErrorMessage])
  .meta({ title: "ServerMessage", description: "What the server sends over the WebSocket." });
export type ServerMessage = z.infer<typeof ServerMessage>;
