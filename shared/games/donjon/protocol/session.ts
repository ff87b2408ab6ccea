// What the server sends of a run in Donjon.
import { z } from "zod";
import { resultWith, type Move } from "../../../protocol/story.ts";
import { CALLING_IDS } from "../content/callings.ts";
import { KIND_IDS } from "../content/kinds.ts";
import { TOPICS } from "../content/topics.ts";
import { Judgment } from "../speech/judgment.ts";

export const HEADINGS = ["north", "east", "south", "west"] as const;

const Kind = z.enum(KIND_IDS);
const Point = z.object({ x: z.int(), y: z.int() });
const colour = z.string().describe("As `#rrggbb`.");

export const Mood = z.enum([
  "furious",
  "angry",
  "afraid",
  "wary",
  "curious",
  "friendly",
  "charmed",
]);
export type Mood = z.infer<typeof Mood>;

export const Loyalty = z.enum(["Devoted", "Content", "Uneasy", "Resents", "Leaving?"]);
export type Loyalty = z.infer<typeof Loyalty>;

const Body = z.object({
  id: z.int(),
  name: z.string(),
  hp: z.int(),
  maxHp: z.int(),
  level: z.int(),
  conditions: z.array(z.string()),
});

const Known = z
  .array(
    z.object({
      topic: z.enum(TOPICS),
      note: z.string(),
      met: z
        .boolean()
        .optional()
        .describe("For a want or a grievance: the party's words have met it."),
    }),
  )
  .describe("What it has told of itself.");

const Asks = z
  .object({ text: z.string(), answers: z.array(z.string()) })
  .describe("Its open question. An answer, or any other words, is sent as `text`. It needs none.");

const Owed = z.string().describe("What it has been promised.");

export const MemberView = Body.extend({
  kind: z.enum([...CALLING_IDS, ...KIND_IDS]),
  loyalty: Loyalty.optional().describe("A companion's."),
  shiny: z.boolean().optional(),
  known: Known.optional(),
  asks: Asks.optional(),
  owed: Owed.optional(),
  seat: z.int().optional().describe("A hero's player."),
  uses: z.int().optional().describe("A hero's skills or spell slots left."),
  maxUses: z.int().optional(),
});
export type MemberView = z.infer<typeof MemberView>;

export const MonsterView = Body.extend({
  kind: Kind,
  mood: Mood,
  temper: z.string(),
  rank: z.enum(["common", "veteran", "champion"]),
  shiny: z.boolean(),
  tell: z.string().describe("What its kind is known to want."),
  known: Known,
  goodwill: z.number().describe("From 0 to 1. At 1 it would let the party pass."),
  asks: Asks.optional(),
  terms: z
    .string()
    .optional()
    .describe("The deal on the table, such as `12 gold for the way past`."),
  owed: Owed.optional(),
});
export type MonsterView = z.infer<typeof MonsterView>;

export const DonjonView = z.object({
  floor: z.int().describe("1 is B1F."),
  floorName: z.string(),
  palette: z.object({ wall: colour, mortar: colour, ground: colour, stain: colour, light: colour }),
  position: Point,
  facing: z.enum(HEADINGS),
  stairs: Point,
  champion: Point.extend({ kind: Kind }).nullable(),
  phase: z.enum(["explore", "stairs", "fight", "offer", "rest", "over"]),
  gold: z.int(),
  party: z.array(MemberView),
  monsters: z.array(MonsterView),
  acting: z.int().nullable().describe("The id of whose turn it is."),
  addressed: z.int().nullable().describe("The id of who is being addressed."),
  vows: z.array(z.string()),
  boons: z.array(z.string()),
  trail: z.array(Point).describe("What is left of a way that a monster has told. It may be a lie."),
  map: z
    .array(z.string())
    .describe("Rows of `#` wall, `.` floor, `$` gold, and a space for what has not been seen."),
});
export type DonjonView = z.infer<typeof DonjonView>;

export const DonjonResult = resultWith({
  depth: z.int(),
  cause: z.string(),
  fights: z.int(),
  recruited: z.int(),
  champions: z.int(),
  companions: z.array(z.string()).describe("The names of those who were there at the end."),
});
export type DonjonResult = z.infer<typeof DonjonResult>;

/** What the server adds to a move that speaks. */
export const Hearing = z.object({
  // Lines that were stored under version 1 of the rules have no intent.
  heard: Judgment.partial({ intent: true, certainty: true })
    .optional()
    .describe("What the listener made of the text."),
});
export type DonjonMove = Move & z.infer<typeof Hearing>;
