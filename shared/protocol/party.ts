import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { Code, Name, typed } from "./requests.ts";
import { Visibility } from "./session.ts";

export const Join = z
  .strictObject({ code: Code, name: Name.optional() })
  .meta({ examples: [{ code: "K7QX2M", name: "Mo" }] });
export type Join = z.infer<typeof Join>;

export const Chat = z
  .strictObject({
    text: typed(LIMITS.textLength).refine((text) => text !== "", "cannot be blank"),
  })
  .meta({ examples: [{ text: "After you." }] });

export const SeatOrder = z
  .strictObject({
    action: z
      .enum(["kick", "mute", "unmute", "host"])
      .describe("`host` hands the party to that seat."),
    seat: z.int().min(0),
    name: z
      .string()
      .max(64)
      .optional()
      .describe(
        "Whom you mean. A lobby's seats close up, so this stops a repeat hitting the next player.",
      ),
  })
  .meta({ examples: [{ action: "mute", seat: 1, name: "Mo" }] });
export type SeatOrder = z.infer<typeof SeatOrder>;

export const LobbyChange = z
  .strictObject({
    visibility: Visibility.optional(),
    options: z.record(z.string(), z.unknown()).optional(),
  })
  .meta({ examples: [{ visibility: "public" }] });
export type LobbyChange = z.infer<typeof LobbyChange>;
