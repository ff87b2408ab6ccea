import { z } from "zod";
import { EVENT_TYPES, type EventType } from "./event-types.ts";
import { ABILITIES } from "./traits.ts";

export const Roll = z
  .object({
    die: z.int(),
    value: z.int().describe("The face that the die shows."),
    modifier: z.int(),
    total: z.int(),
    target: z.int().describe("The total needed."),
    success: z.boolean(),
    label: z.string().describe("What was rolled for, such as `Dexterity`."),
    hostile: z.boolean().optional().describe("An enemy rolled it, so its success is bad news."),
  })
  .meta({ title: "Roll" });
export type Roll = z.infer<typeof Roll>;

const isEventType = (name: string): name is EventType => name in EVENT_TYPES;

const Type = z.enum(Object.keys(EVENT_TYPES).filter(isEventType)).meta({
  title: "EventType",
  description: [
    "A later release may add types: print the `text` of one that you do not know.\n",
    ...Object.entries(EVENT_TYPES).map(([type, meaning]) => `- \`${type}\`: ${meaning}`),
  ].join("\n"),
});

export const StoryEvent = z
  .object({
    seq: z.int().describe("Only grows within a session."),
    turn: z.int().describe("The move that caused it; 0 for the opening."),
    type: Type,
    text: z.string().describe("Printing the texts in order tells the whole story."),
    seat: z.int().optional().describe("The seat that did it."),
    about: z.int().optional().describe("The id, in the view, of the creature that it is about."),
    roll: Roll.optional(),
    routine: z
      .boolean()
      .optional()
      .describe(
        "The next event tells what came of this roll, so a client may show the two as one line.",
      ),
    effect: z
      .string()
      .optional()
      .describe("What a picture or a sound may show of it, such as `fire` or `door`."),
    patch: z
      .record(z.string(), z.unknown())
      .optional()
      .describe(
        "What this event changes in the view. Objects merge, into a list by index; other values replace. A field that has gone may become null.",
      ),
    pause: z.boolean().optional().describe("A client may wait for the reader before telling it."),
    private: z.boolean().optional().describe("A line of chat that not everyone hears."),
    removed: z.boolean().optional().describe("A line of chat that an admin has removed."),
    rule: z.string().optional().describe("The name of the function that decided it."),
  })
  .meta({ title: "StoryEvent" });
export type StoryEvent = z.infer<typeof StoryEvent>;

export const Input = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("text"),
    suggestions: z.array(z.string()),
    optional: z.boolean().optional().describe("The text may be left out."),
  }),
  z.object({ kind: z.literal("amount"), min: z.int(), max: z.int() }),
]);
export type Input = z.infer<typeof Input>;

export const ChoiceRoll = z.object({
  trait: z.enum(ABILITIES),
  dc: z.int().describe("The total needed."),
  odds: z.number().describe("Your chance at it, 0 to 1, with no help."),
  byOther: z.literal(true).optional().describe("Somebody else would make it."),
});
export type ChoiceRoll = z.infer<typeof ChoiceRoll>;

export const Choice = z
  .object({
    id: z.string(),
    key: z.string().describe("A keyboard shortcut, accepted in place of the id."),
    label: z.string(),
    detail: z.string().optional().describe("What to know before choosing."),
    odds: z.number().optional().describe("The exact chance, 0 to 1, that its roll succeeds."),
    rolls: z
      .array(ChoiceRoll)
      .optional()
      .describe("Every roll that it may cause, where that depends on what others choose."),
    input: Input.optional().describe("Present when the choice needs `text` or `amount`."),
    optional: z
      .boolean()
      .optional()
      .describe("The game goes on without it. These come last, and a client sets them apart."),
  })
  .meta({ title: "Choice" });
export type Choice = z.infer<typeof Choice>;

export const Move = z
  .object({
    seat: z.int().describe("-1 for the game's own clock."),
    choice: z.string(),
    text: z.string().optional(),
    amount: z.int().optional(),
    by: z
      .enum(["bot", "timer", "clock"])
      .optional()
      .describe("Who made it, if not the player. A bot's move is part of the turn before it."),
  })
  .meta({ title: "Move" });
export type Move = z.infer<typeof Move>;

export const ScoreLine = z.object({ label: z.string(), points: z.int() });
export type ScoreLine = z.infer<typeof ScoreLine>;

export const SeatResult = z
  .object({
    won: z.boolean(),
    score: z.int(),
    scoreLines: z.array(ScoreLine).optional(),
    rank: z.string().optional(),
  })
  .meta({ title: "SeatResult" });
export type SeatResult = z.infer<typeof SeatResult>;

const resultFields = {
  won: z.boolean(),
  score: z.int(),
  scoreLines: z.array(ScoreLine).describe("Their points add up to the score."),
  rank: z.string(),
  story: z.string().optional().describe("What happened, in a few sentences, for sharing."),
  next: z
    .object({ chapter: z.string(), title: z.string() })
    .optional()
    .describe("The chapter that follows, for `POST /sessions/:id/again`."),
  unranked: z.boolean().optional().describe("The way it was played keeps it off the leaderboards."),
  seats: z
    .array(SeatResult)
    .optional()
    .describe("By seat, where seats fare differently. It decides a seat's `status` and record."),
};
export const Result = z
  .looseObject(resultFields)
  .meta({ title: "Result", description: "Each game adds fields of its own." });
export type Result = z.infer<z.ZodObject<typeof resultFields>>;

/** The schema of a game's result: the usual fields, and these of its own. */
export function resultWith<Fields extends z.ZodRawShape>(fields: Fields) {
  return z.object({ ...resultFields, ...fields });
}
