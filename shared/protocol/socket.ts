import { z } from "zod";
import { ProblemBody } from "./problem.ts";
import { Action, RetryKey } from "./requests.ts";
import { Snapshot } from "./session.ts";

export const Hello = z.strictObject({
  type: z.literal("hello"),
  token: z.string().optional().describe("Without one, you are a spectator."),
  after: z.int().min(0).optional().describe("The last `seq` that you have."),
  patches: z.boolean().optional().describe("After one whole update, send only what has changed."),
  recent: z
    .boolean()
    .optional()
    .describe("In place of `after`: if the story is long, begin at one of its latest scenes."),
});
export type Hello = z.infer<typeof Hello>;

const ActionMessage = Action.extend({
  type: z.literal("action"),
  ref: RetryKey.optional().describe("An idempotency key, which the answer repeats."),
});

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
  earlier: z.boolean().optional().describe("`recent` has left out the events before these."),
}).meta({ title: "Update" });
export type Update = z.infer<typeof Update>;

export const PatchUpdate = z
  .object({
    type: z.literal("patch"),
    ref,
    events: Snapshot.shape.events.describe("Apply the `patch` of each to the view, in order."),
    merged: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("Then apply this to the snapshot, in the same way."),
    changed: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("Then replace these of its fields."),
    gone: z.array(z.string()).optional().describe("And remove these."),
  })
  .meta({ title: "PatchUpdate", description: "What has changed since the last update or patch." });
export type PatchUpdate = z.infer<typeof PatchUpdate>;

const ErrorMessage = ProblemBody.extend({ type: z.literal("error"), ref }).meta({
  title: "ErrorMessage",
});

export const ServerMessage = z
  .union([Update, PatchUpdate, ErrorMessage])
  .meta({ title: "ServerMessage", description: "What the server sends over the WebSocket." });
export type ServerMessage = z.infer<typeof ServerMessage>;
