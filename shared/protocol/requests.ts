import { z } from "zod";
import { readCode } from "../text/code.ts";
import { isVisible, withoutPiles } from "../text/names.ts";
import { printableLine } from "../text/printable.ts";
import { LIMITS } from "./limits.ts";
import { Visibility } from "./session.ts";

/** One printable line of at most `length` characters. */
function line(length: number) {
  return z
    .string()
    .refine((text) => Array.from(text).length <= length, `is longer than ${length} characters`)
    .overwrite(printableLine)
    .meta({ maxLength: length });
}

/** Something a person typed, which others may be shown. */
export const typed = (length: number) => line(length).overwrite(withoutPiles);

export const Name = line(LIMITS.nameLength)
  .overwrite((name) => withoutPiles(name.normalize("NFC")))
  .refine(isVisible, "cannot be blank");

/** A name to look up. It may have been stored under looser rules than a new one must meet. */
export const StoredName = line(LIMITS.nameLength).refine((name) => name !== "", "cannot be blank");

export const Code = z.string().max(LIMITS.textLength).overwrite(readCode);

export const SignupCode = Code.describe("What a new player needs where `SIGNUP` is `code`.");

export const RetryKey = z.string().min(1).max(LIMITS.keyLength);

export const NewSession = z
  .strictObject({
    game: typed(LIMITS.nameLength).default("training").describe("An id from `GET /games`."),
    name: Name.optional().describe("Your name at the table."),
    seed: z
      .string()
      .max(LIMITS.seedLength)
      .optional()
      .describe("Makes the game repeatable, and unranked."),
    daily: z.boolean().default(false).describe("Play the seed that everyone shares this UTC day."),
    seats: z
      .int()
      .min(1)
      .optional()
      .describe("Above 1, it opens a lobby. The default is the fewest that the game allows."),
    visibility: Visibility.default("private"),
    options: z.record(z.string(), z.unknown()).default({}).describe("The game's own settings."),
    signupCode: SignupCode.optional(),
  })
  .refine((request) => !request.daily || request.seed === undefined, {
    path: ["seed"],
    message: "cannot be chosen for a daily game: send either seed or daily",
  });
export type NewSession = z.output<typeof NewSession>;
export type NewSessionInput = z.input<typeof NewSession>;

export const Action = z
  .strictObject({
    choice: z
      .union([typed(LIMITS.textLength), z.number()], "must be a choice's id or key")
      .optional()
      .describe("An id or a key, in any letter case."),
    text: typed(LIMITS.textLength).optional(),
    amount: z.int().optional(),
    turn: z
      .int()
      .min(0)
      .optional()
      .describe("The turn you were looking at, to catch double clicks."),
    target: z
      .int()
      .optional()
      .describe("The id, in the view, of the creature that it is meant for."),
  })
  .meta({ examples: [{ choice: "walk", turn: 1 }, { text: "take the lamp" }] });
export type Action = z.infer<typeof Action>;

/** A whole number in a query string. */
export function count(min: number, max: number) {
  return z.coerce.number(`must be a whole number from ${min} to ${max}`).int().min(min).max(max);
}

export const StreamQuery = z.strictObject({
  after: count(0, 2 ** 31 - 1)
    .default(0)
    .describe("Give the events after this `seq`."),
});

export const EventsQuery = StreamQuery.extend({
  limit: count(1, LIMITS.eventsPerPage).default(200),
});

export const Flag = z.stringbool("must be true or false");

export const Paging = z.strictObject({
  offset: count(0, 2 ** 31 - 1).default(0),
  limit: count(1, LIMITS.itemsPerPage).default(20),
});
export type Paging = z.infer<typeof Paging>;

export const SessionsQuery = Paging.extend({
  live: Flag.default(false).describe("List public games to watch, not your own."),
  open: Flag.default(false).describe("List public lobbies with a free seat."),
  over: Flag.optional().describe("Only games that have ended, or only those that have not."),
});
export type SessionsQuery = z.infer<typeof SessionsQuery>;
