// What the server sends of a run in Donjon.
import { z } from "zod";
import { resultWith, type Move } from "../../../protocol/story.ts";
import { CALLING_IDS } from "../content/callings.ts";
import { CHAMPION_IDS } from "../content/champions/index.ts";
import { PLACE_IDS } from "../content/places/index.ts";
import { THING_IDS } from "../content/things.ts";
import { KIND_IDS } from "../content/kinds.ts";
import { TOPICS } from "../content/topics.ts";
import { Judgment } from "../speech/judgment.ts";

export const HEADINGS = ["north", "east", "south", "west"] as const;

const Kind = z.enum(KIND_IDS);
const Who = z.enum(CHAMPION_IDS).describe("Which champion it is, or was.");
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

const Look = z
  .int()
  .describe("Tells it from others of its kind, for a picture. It goes with its name.");

const Owed = z.string().describe("What it has been promised.");

export const MemberView = Body.extend({
  kind: z.enum([...CALLING_IDS, ...KIND_IDS]),
  loyalty: Loyalty.optional().describe("A companion's."),
  shiny: z.boolean().optional(),
  known: Known.optional(),
  asks: Asks.optional(),
  owed: Owed.optional(),
  who: Who.optional(),
  look: Look.optional(),
  signature: z.string().optional().describe("A companion's own move, and what it does."),
  seat: z.int().optional().describe("A hero's player, or that of a companion who is led."),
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
  who: Who.optional(),
  look: Look,
  title: z.string().optional().describe("A champion's."),
  next: z.string().optional().describe("The move that a champion will make next."),
  exposed: z.boolean().optional().describe("A champion's weakness has been found."),
});
export type MonsterView = z.infer<typeof MonsterView>;

export const PlaceView = Point.extend({
  kind: z.enum(PLACE_IDS),
  name: z.string(),
  sign: z.string().describe("A letter, for a map."),
  spent: z.boolean().describe("There is nothing left to do there."),
});
export type PlaceView = z.infer<typeof PlaceView>;

const Page = z.object({
  id: z.enum([...KIND_IDS, ...CHAMPION_IDS]),
  name: z.string(),
  notes: z.array(z.string()),
  most: z.int().describe("How many notes there are to find."),
});

export const DonjonView = z.object({
  floor: z.int().describe("1 is B1F."),
  floorName: z.string(),
  palette: z.object({ wall: colour, mortar: colour, ground: colour, stain: colour, light: colour }),
  position: Point,
  facing: z.enum(HEADINGS),
  stairs: Point,
  champion: Point.extend({ kind: Kind, who: Who.optional() }).nullable(),
  places: z.array(PlaceView).describe("Those that have been seen."),
  barred: z
    .array(z.object({ label: z.string(), why: z.string() }))
    .describe("What could be done at this place by a party that had more."),
  pack: z.array(
    z.object({ id: z.enum(THING_IDS), name: z.string(), count: z.int(), detail: z.string() }),
  ),
  trade: z.string().nullable().describe("Fate's last boon, while it may be traded."),
  motion: z.string().nullable().describe("What the players are having their say on."),
  bestiary: z
    .array(Page)
    .describe("What the players have learned, in this run and their earlier ones."),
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
  tale: z.array(z.string()).optional().describe("The run in a few sentences."),
  ending: z.string().optional().describe("The title of its ending, if it got that far."),
  veteran: z
    .string()
    .optional()
    .describe("A Devoted companion who came home, and may start the next run."),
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
