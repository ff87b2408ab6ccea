// What a session of the cat's adventure takes and sends.
import { z } from "zod";
import { resultWith } from "../../../protocol/story.ts";
import { MapRoom } from "./worlds.ts";

export const AdventureOptions = z.strictObject({
  world: z.string().max(80).trim().optional().describe("An id from `GET /worlds`."),
});

const Meters = z.object({ hunger: z.number(), fatigue: z.number(), damage: z.number() });
const words = z.array(z.string());

export const AdventureView = Meters.extend({
  title: z.string(),
  room: z.string(),
  dark: z.boolean(),
  safe: z.boolean(),
  exits: z.array(
    z.object({
      direction: z.string(),
      to: z.string().nullable().describe("Null if it has not been seen."),
      locked: z.boolean(),
    }),
  ),
  things: words,
  characters: words,
  map: z.object({ rooms: z.array(MapRoom) }).describe("The nearest rooms seen on this level."),
  hidden: z.boolean().optional(),
  chasedBy: z.string().optional(),
  inventory: words,
  weight: z.number(),
  score: z.int(),
  rank: z.string(),
  limits: Meters,
  needs: z.boolean().describe("Whether hunger and fatigue apply in this world."),
  cats: z
    .array(z.object({ name: z.string(), room: z.string().nullable(), dead: z.boolean() }))
    .describe("By seat. `room` is null if it is one that you have not seen."),
  verbs: words.describe("For completing what is typed."),
  nouns: words,
});
export type AdventureView = z.infer<typeof AdventureView>;

export const AdventureResult = resultWith({
  world: z.string(),
  moves: z.int(),
  mischief: z
    .object({
      done: words,
      hints: words.describe("One for each kind that was not done."),
      total: z.int(),
    })
    .optional(),
});
export type AdventureResult = z.infer<typeof AdventureResult>;
