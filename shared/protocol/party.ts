import { z } from "zod";
import { isVisible } from "../text/names.ts";
import { LIMITS } from "./limits.ts";
import { Code, Name, SignupCode, typed } from "./requests.ts";
import { Visibility } from "./session.ts";

export const Join = z
  .strictObject({ code: Code, name: Name.optional(), signupCode: SignupCode.optional() })
  .meta({ examples: [{ code: "K7QX2M", name: "Mo" }] });
export type Join = z.infer<typeof Join>;

export const PartyCard = z.object({
  game: z.string(),
  title: z.string(),
  host: z.string().describe("The host's name."),
  seated: z.int().describe("How many people have a seat."),
  size: z.int(),
  session: z.string().optional().describe("Its id, if you have a seat there."),
});
export type PartyCard = z.infer<typeof PartyCard>;

export const Chat = z
  .strictObject({
    text: typed(LIMITS.textLength).refine(isVisible, "cannot be blank"),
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

export const Readmission = z
  .strictObject({ name: z.string().max(128).describe("One of the snapshot's `removed`.") })
  .meta({ examples: [{ name: "Mo" }] });

export const LobbyChange = z
  .strictObject({
    visibility: Visibility.optional(),
    options: z.record(z.string(), z.unknown()).optional(),
  })
  .meta({ examples: [{ visibility: "public" }] });
export type LobbyChange = z.infer<typeof LobbyChange>;

export const Rematch = z
  .object({
    screens: z
      .boolean()
      .optional()
      .describe("If you open the next game, this one's screens follow to it."),
    chapter: z
      .string()
      .max(80)
      .optional()
      .describe("If you open the next game, it plays this chapter."),
  })
  .meta({ examples: [{ screens: true }] });

export const ScreenPass = z.object({
  token: z.string().describe("It reads this one session, and can do nothing else."),
  url: z.string().describe("The page to open on the screen. The token is in its fragment."),
});
export type ScreenPass = z.infer<typeof ScreenPass>;

export const NewScreen = ScreenPass.extend({
  code: z.string().describe("To type at `/screen` in place of the link. It works once."),
  expiresAt: z.iso.datetime().describe("When the code stops working. The link does not."),
});
export type NewScreen = z.infer<typeof NewScreen>;

export const ScreenCode = z
  .strictObject({ code: Code })
  .meta({ examples: [{ code: "K7QX2M-4F9B" }] });
