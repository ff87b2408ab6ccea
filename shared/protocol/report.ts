import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { typed } from "./requests.ts";

const Reason = typed(LIMITS.textLength).default("");

export const PlayerReport = z
  .strictObject({ reason: Reason })
  .meta({ examples: [{ reason: "It is a rude name." }] });

export const SessionReport = z
  .strictObject({
    seq: z
      .int()
      .min(1)
      .max(2 ** 31 - 1)
      .optional()
      .describe("A line of chat."),
    seat: z.int().min(0).optional().describe("The name and portrait in this seat."),
    name: z
      .string()
      .max(64)
      .optional()
      .describe("Whom you mean by `seat`, since a lobby's seats close up."),
    reason: Reason,
  })
  .refine(
    ({ seq, seat }) => (seq === undefined) !== (seat === undefined),
    'must hold either the "seq" of a line of chat, or a "seat"',
  )
  .meta({ examples: [{ seq: 4, reason: "It is unkind." }, { seat: 1 }] });
export type SessionReport = z.input<typeof SessionReport>;
