import { z } from "zod";
import { LIMITS } from "../../../protocol/limits.ts";
import { Traits } from "../../../protocol/player.ts";
import { Flag, Name, Paging, typed } from "../../../protocol/requests.ts";

const MAX_SIMULATION_RUNS = 10_000;

/** The error codes that rooms and dungeons add to the platform's. */
export const ROOM_PROBLEMS = {
  unknown_room: "There is no such room, or it is not published",
  unknown_dungeon: "There is no such dungeon",
  unknown_tag: "No room has that tag",
  bad_room: "The room has errors, which are in `problems`",
  not_author: "Only its author can change a room",
  room_changed: "The room has been saved since the revision that `If-Match` names",
  room_flagged: "An admin has taken down a room with this text",
  not_reviewed: "Others cannot play a room until an admin has approved it",
  not_played: "Only someone who has played a room can rate it",
  own_room: "You cannot rate your own room",
  too_many_rooms: "You have as many rooms as one player may",
  too_few_rooms: "Too few rooms are left to make a dungeon",
} as const;
export type RoomProblemCode = keyof typeof ROOM_PROBLEMS;

export const COMMENTS = [
  "Made us laugh",
  "A real dilemma",
  "Started an argument",
  "Too harsh",
  "Too easy",
  "One choice is obvious",
  "Confusing",
] as const;

const RoomProblem = z
  .object({
    line: z.int(),
    column: z.int(),
    severity: z.enum(["error", "warning"]),
    message: z.string(),
  })
  .meta({ title: "RoomProblem" });

const xml = `<room title="The Stiff Door"><intro>It sticks.</intro><choice id="push" label="Push"/>
<resolution outcome="success"><text>{push} got it open.</text></resolution></room>`;

export const RoomFile = z.strictObject({ xml: z.string() }).meta({ examples: [{ xml }] });
export const RoomUpload = RoomFile.extend({
  draft: z.boolean().optional().describe("Keep it, errors and all, without publishing it."),
}).meta({ examples: [{ xml, draft: true }] });
export const UploadQuery = z.strictObject({
  draft: Flag.optional().describe("For a raw XML body."),
});

export const RoomCheck = z.object({ ok: z.boolean(), problems: z.array(RoomProblem) });

const Stat = z.int().min(0).max(999).optional();

export const SimulationRequest = RoomFile.extend({
  runs: z.int().min(1).max(MAX_SIMULATION_RUNS).default(1000),
  seed: z.string().max(LIMITS.seedLength).optional(),
  party: z
    .array(
      z.strictObject({
        name: Name.optional(),
        traits: z.partialRecord(Traits.keyType, z.int().min(3).max(18)).optional(),
        quirks: z.array(Name).max(40).optional(),
        health: Stat,
        gold: Stat,
        cowardice: Stat,
      }),
    )
    .min(1)
    .max(4)
    .optional()
    .describe("Who plays. What is left out is as for a new adventurer. Without it, parties vary."),
  picks: z
    .array(z.string().max(64).nullable())
    .max(4)
    .optional()
    .describe(
      "Choice ids by seat, picked in this order whatever their conditions. The rest are random.",
    ),
}).meta({ examples: [{ xml, runs: 100 }] });
export type SimulationRequest = z.infer<typeof SimulationRequest>;

export const Simulation = z.object({
  runs: z.int().describe("Fewer than were asked for, if the room is too dear for so many."),
  successRate: z.number(),
  resolutions: z.array(
    z.object({
      line: z.int(),
      share: z.number().describe("Of the runs in which it was told."),
      outcome: z.enum(["success", "failure"]).optional(),
      text: z.string(),
    }),
  ),
  transcript: z.string().describe("One sample story, a line for each event."),
});
export type Simulation = z.infer<typeof Simulation>;

export const RoomCard = z
  .object({
    id: z.string(),
    title: z.string(),
    tags: z.array(z.string()),
    picture: z.string().nullable(),
    intro: z.string(),
    author: z
      .object({ id: z.string(), name: z.string() })
      .nullable()
      .describe("Null for the game's own."),
    published: z.boolean(),
    draft: z.boolean().describe("Its author has text that is not published. Only they see this."),
    flagged: z.boolean(),
    pending: z
      .literal(true)
      .optional()
      .describe("A text of it waits for an admin's review. Only its author and admins see this."),
    revision: z.int().describe("How many times it has been published."),
    plays: z.int(),
    successRate: z.number(),
    simulated: z.boolean(),
    stars: z.number().nullable().describe("The mean of its ratings."),
    ratings: z.int(),
    updatedAt: z.iso.datetime(),
  })
  .meta({ title: "RoomCard" });
export type RoomCard = z.infer<typeof RoomCard>;

export const Feedback = z
  .strictObject({
    stars: z.int().min(1).max(5),
    comment: z.enum(COMMENTS).optional(),
  })
  .meta({ examples: [{ stars: 4, comment: "A real dilemma" }] });
export type Feedback = z.infer<typeof Feedback>;

export const RoomPage = RoomCard.extend({
  xml: z.string().describe("For its author, the draft if there is one."),
  publishedXml: z.string().optional().describe("What others play, when `xml` is a draft of it."),
  waiting: z
    .object({ xml: z.string(), tag: z.string() })
    .optional()
    .describe("For an admin: the text that waits for review."),
  etag: z.string().describe("The `ETag` of its texts, for `If-Match`."),
  comments: z.array(z.object({ comment: z.string(), count: z.int() })),
  mayRate: z.boolean(),
  yours: Feedback.nullable().describe("Your own rating."),
  problems: z
    .array(RoomProblem)
    .optional()
    .describe("What the checker said, when it was just saved."),
}).meta({ title: "Room" });
export type RoomPage = z.infer<typeof RoomPage>;

export const RoomsQuery = Paging.extend({
  tag: typed(120).optional(),
  author: typed(64).optional().describe("A player's id, the name of one with a password, or `me`."),
  q: typed(120)
    .optional()
    .describe("Words of the intro, or the beginnings of words of the title or tags."),
  sort: z.enum(["new", "best"]).default("new"),
});
export type RoomsQuery = z.infer<typeof RoomsQuery>;

export const RoomList = z.object({ rooms: z.array(RoomCard), more: z.boolean() });
export type RoomList = z.infer<typeof RoomList>;

export const RoomWords = z.object({
  tags: z.array(z.string()),
  comments: z.array(z.enum(COMMENTS)),
});
export type RoomWords = z.infer<typeof RoomWords>;

export const Report = z
  .strictObject({ reason: typed(LIMITS.textLength).default("") })
  .meta({ examples: [{ reason: "It is rude." }] });

export const QueueQuery = Paging.extend({ limit: Paging.shape.limit.unwrap().default(50) }).strip();
export type QueueQuery = z.infer<typeof QueueQuery>;

export const Review = z
  .strictObject({
    approve: z.boolean(),
    tag: z
      .string()
      .max(64)
      .optional()
      .describe("The `waiting.tag` that you read. If the text has changed since, you get 412."),
    note: typed(LIMITS.textLength).optional().describe("For its author."),
  })
  .meta({ examples: [{ approve: true }, { approve: false, note: "Leave out the real names." }] });
export type Review = z.infer<typeof Review>;

export const Queue = z.object({
  pending: z.array(RoomCard).describe("Waiting for review, the oldest first."),
  reported: z.array(RoomCard.extend({ reasons: z.array(z.string()) })),
  worst: z.array(RoomCard),
  flagged: z.array(RoomCard),
  more: z.object({
    pending: z.boolean(),
    reported: z.boolean(),
    worst: z.boolean(),
    flagged: z.boolean(),
  }),
});
export type Queue = z.infer<typeof Queue>;
