import { z } from "zod";
import { Profile, Traits } from "./player.ts";
import { Flag, Paging, count } from "./requests.ts";
import { ScoreLine, SeatResult } from "./story.ts";

export const Run = z
  .object({
    id: z.string().describe("Its session's."),
    game: z.string(),
    won: z.boolean(),
    score: z.int(),
    rank: z.string(),
    ranked: z.boolean(),
    unranked: z.string().optional().describe("Why it is not ranked, in a player's words."),
    daily: z.string().optional().describe("The UTC day of a daily game."),
    endedAt: z.iso.datetime(),
  })
  .meta({ title: "Run" });
export type Run = z.infer<typeof Run>;

export const RunPage = z.object({ runs: z.array(Run), more: z.boolean() });
export type RunPage = z.infer<typeof RunPage>;

export const DailyStanding = z.object({
  day: z.string().describe("Today, in UTC."),
  resume: z.string().optional().describe("The id of your unfinished try."),
  unranked: z
    .string()
    .optional()
    .describe("Why that try, or else a new one, will not count, in a player's words."),
});
export type DailyStanding = z.infer<typeof DailyStanding>;

const GameRecord = z.object({
  game: z.string(),
  played: z.int(),
  won: z.int(),
  best: z.int().nullable().describe("Of the ranked runs."),
});

export const PlayerRecord = z.object({ games: z.array(GameRecord) });
export type PlayerRecord = z.infer<typeof PlayerRecord>;

export const History = PlayerRecord.extend({
  runs: z.array(Run).describe("The latest 200, newest first."),
  happenings: z.array(z.object({ text: z.string(), at: z.iso.datetime() })),
});
export type History = z.infer<typeof History>;

export const BoardQuery = Paging.extend({
  daily: Flag.default(false).describe("Today's daily seed."),
  day: z.iso.date("must be a day such as 2030-01-31").optional().describe("Another day's."),
  chapter: z.string().max(80).optional().describe("The id of one of the game's `chapters`."),
});
export type BoardQuery = z.infer<typeof BoardQuery>;

export const Leaderboard = z.object({
  game: z.string(),
  day: z.string().nullable(),
  entries: z.array(
    Profile.pick({ name: true, portrait: true, photo: true, guest: true }).extend({
      place: z.int(),
      playerId: z.string(),
      score: z.int(),
      rank: z.string(),
    }),
  ),
  more: z.boolean(),
});
export type Leaderboard = z.infer<typeof Leaderboard>;

export const SharedResult = z.object({
  game: z.string(),
  title: z.string(),
  names: z.array(z.string()),
  daily: z.string().optional(),
  unranked: z
    .string()
    .optional()
    .describe("Why it did not count for you, or if you had no seat, for any of its players."),
  won: z.boolean(),
  score: z.int(),
  rank: z.string(),
  scoreLines: z.array(ScoreLine).describe("Empty while they would spoil a daily game."),
  seats: z
    .array(SeatResult)
    .optional()
    .describe("In the order of `names`, where seats fared differently."),
  story: z
    .string()
    .optional()
    .describe("What happened, if the game tells it and it would spoil no daily game."),
  details: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("The game's whole result, if one person played and it would spoil no daily game."),
  watchable: z.boolean().describe("You may read its story."),
});
export type SharedResult = z.infer<typeof SharedResult>;

export const SeekersQuery = Paging.extend({
  looking: Flag.default(true).refine((looking) => looking, "must be true: nobody else is listed"),
  trait: Traits.keyType.default("strength").describe("The highest come first."),
  min: count(0, 99).default(0),
});
export type SeekersQuery = z.infer<typeof SeekersQuery>;

export const Seekers = z.object({ players: z.array(Profile), more: z.boolean() });
export type Seekers = z.infer<typeof Seekers>;

export const Invites = z.object({
  invites: z.array(
    z.object({
      session: z.string(),
      game: z.string(),
      title: z.string(),
      code: z.string(),
      from: z.string(),
    }),
  ),
  more: z.boolean(),
});
export type Invites = z.infer<typeof Invites>;
