import { z } from "zod";
import { Adventurer, Portrait } from "./player.ts";
import { Choice, Move, Result, StoryEvent } from "./story.ts";

export const Chapter = z
  .object({
    id: z.string(),
    title: z.string(),
    options: z.record(z.string(), z.unknown()).describe("A session with these options plays it."),
  })
  .meta({ title: "Chapter" });
export type Chapter = z.infer<typeof Chapter>;

export const GameCard = z
  .object({
    id: z.string(),
    title: z.string(),
    blurb: z.string(),
    seats: z.object({ min: z.int(), max: z.int() }),
    bots: z.boolean().optional().describe("Bots fill its empty seats."),
    options: z
      .record(z.string(), z.unknown())
      .describe("The JSON Schema of what `POST /sessions` takes as `options`."),
    chapters: z
      .array(Chapter)
      .optional()
      .describe("Its other stories, each with its own leaderboard."),
  })
  .meta({ title: "Game" });
export type GameCard = z.infer<typeof GameCard>;

export const Status = z.enum(["lobby", "playing", "won", "lost", "abandoned"]);
export type Status = z.infer<typeof Status>;

export const Visibility = z.enum(["private", "public"]);
export type Visibility = z.infer<typeof Visibility>;

export const SeatCard = z.object({
  seat: z.int(),
  name: z.string(),
  bot: z.boolean(),
  connected: z.boolean().describe("Has a socket open."),
  awaited: z.boolean().describe("The game cannot go on without it."),
  host: z.boolean(),
  left: z.boolean().describe("Its player has left, and a bot plays until they join again."),
  muted: z.boolean(),
  portrait: Portrait,
  photo: z.string().optional(),
  ...Adventurer.partial().shape,
});
export type SeatCard = z.infer<typeof SeatCard>;

export const Snapshot = z
  .object({
    id: z.string(),
    game: z.string(),
    code: z.string().optional().describe("The join code. Only seated players and screens get it."),
    invite: z
      .string()
      .optional()
      .describe("The link to join, if the server knows its public address."),
    openCode: z
      .string()
      .optional()
      .describe("The join code, for a spectator of a public lobby who could take a seat."),
    barred: z.literal(true).optional().describe("For a spectator: the host has removed you."),
    removed: z
      .array(z.string())
      .optional()
      .describe("For the host: the names of the removed players, who can be readmitted."),
    expected: z
      .array(z.string())
      .optional()
      .describe("In a lobby for playing again: the last game's players who are still to come."),
    removedLines: z
      .array(z.int())
      .optional()
      .describe("The `seq` of each of the latest lines of chat that an admin has removed."),
    renames: z
      .int()
      .optional()
      .describe("It rises when an admin renames a seat. Earlier events then read differently."),
    screens: z.int().optional().describe("For a seat: how many screens have been let in, if any."),
    screen: z
      .object({
        title: z.string().describe("The game's."),
        next: z
          .string()
          .optional()
          .describe("The session that this screen may follow the party to."),
      })
      .optional()
      .describe("For a screen."),
    chatOff: z
      .literal(true)
      .optional()
      .describe("This server has no chat, or an admin has closed this game."),
    status: Status.describe("Once it has ended: how it ended for you."),
    visibility: Visibility,
    options: z.record(z.string(), z.unknown()),
    seeded: z.boolean().describe("Its seed was chosen, so it is unranked and changes no profile."),
    daily: z.string().optional().describe("The UTC day of a daily game."),
    unranked: z
      .string()
      .optional()
      .describe("Why the game does not count on its board for you, in a player's words."),
    begun: z
      .boolean()
      .describe("False in a lobby, and if the party broke up there. The view is then empty."),
    turn: z.int().describe("Accepted moves so far."),
    deadline: z.iso
      .datetime()
      .optional()
      .describe("When a bot will move for those who are awaited."),
    clock: z
      .object({ label: z.string(), endsAt: z.iso.datetime() })
      .optional()
      .describe("The game's own countdown, while one runs."),
    awaitedHidden: z
      .boolean()
      .optional()
      .describe("Who is awaited is a secret now: `awaited` is false for every seat but your own."),
    size: z.int().describe("How many people may sit down."),
    seat: z.int().nullable().describe("Yours; null for a spectator."),
    seats: z.array(SeatCard),
    events: z.array(StoryEvent),
    choices: z.array(Choice),
    meanwhile: z
      .array(Choice)
      .optional()
      .describe(
        "What you may do while `choices` is empty. An action must name one as its `choice`.",
      ),
    view: z.looseObject({}).describe("The game's own picture for this seat."),
    result: Result.nullable(),
  })
  .meta({ title: "Snapshot" });
export type Snapshot = z.infer<typeof Snapshot>;

/** A snapshot of one known game. */
export type SnapshotOf<View, Ending> = Omit<Snapshot, "view" | "result"> & {
  view: View;
  result: Ending | null;
};

export const Welcome = Snapshot.extend({
  token: z.string().optional().describe("A new guest's token. It is given only once."),
}).meta({ title: "Welcome" });
export type Welcome = z.infer<typeof Welcome>;

export const EventPage = z.object({ events: z.array(StoryEvent), more: z.boolean() });
export type EventPage = z.infer<typeof EventPage>;

export const SessionCard = z
  .object({
    id: z.string(),
    game: z.string(),
    status: Status,
    seat: z.int().optional().describe("Yours, if you have one."),
    turn: z.int(),
    daily: z.string().optional().describe("The UTC day of a daily game."),
    code: z.string().optional().describe("Of a public lobby with a free seat."),
    size: z.int(),
    names: z.array(z.string()),
    result: Result.nullable(),
    updatedAt: z.iso.datetime(),
  })
  .meta({ title: "SessionCard" });
export type SessionCard = z.infer<typeof SessionCard>;

export const SessionPage = z.object({ sessions: z.array(SessionCard), more: z.boolean() });
export type SessionPage = z.infer<typeof SessionPage>;

export const Setup = z.object({
  seats: z.array(
    z.object({
      name: z.string(),
      bot: z.boolean().optional(),
      adventurer: Adventurer.optional(),
      memory: z
        .unknown()
        .optional()
        .describe("What the game had kept of this player's earlier games."),
    }),
  ),
  options: z.record(z.string(), z.unknown()),
  documents: z
    .array(z.string())
    .optional()
    .describe("The hashes of the content that it plays, such as rooms."),
  chapter: z.string().optional().describe("The id of the game's chapter that it plays, if any."),
  unranked: z.boolean().optional(),
  trial: z.boolean().optional().describe("It only tries content out, and is on nobody's record."),
  prepared: z
    .unknown()
    .optional()
    .describe("What the server settled for this game before it began."),
});
type AnySetup = z.infer<typeof Setup>;

/** All that is settled before a game starts. With the seed and the moves, it is all that a replay needs. */
export interface Setup<Memory = unknown> extends Omit<AnySetup, "seats"> {
  seats: (Omit<AnySetup["seats"][number], "memory"> & { memory?: Memory })[];
}

export const Replay = z
  .object({
    game: z.string(),
    version: z.int().describe("The version of the rules that the game began under."),
    seed: z.string(),
    setup: Setup,
    moves: z.array(Move),
    documents: z
      .record(z.string(), z.string())
      .describe("The text of each of the setup's documents, unless it is for its author alone."),
  })
  .meta({ title: "Replay" });
export type Replay = z.infer<typeof Replay>;
