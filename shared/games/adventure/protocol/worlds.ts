import { z } from "zod";

/** The error codes that worlds add to the platform's. */
export const WORLD_PROBLEMS = {
  unknown_world: "There is no such world",
  bad_world: "The world cannot be played, for the reasons in `problems`",
  not_your_world: "Only its uploader can change a world",
  world_changed: "The world has been saved since the revision that `If-Match` names",
  too_many_worlds: "You have as many worlds as one player may",
} as const;
export type WorldProblemCode = keyof typeof WORLD_PROBLEMS;

export const WorldRemark = z
  .object({ line: z.int(), message: z.string() })
  .meta({ title: "Remark" });
export type WorldRemark = z.infer<typeof WorldRemark>;

export const Solution = z.object({
  status: z
    .enum(["winnable", "unwinnable", "unknown"])
    .describe("`unwinnable` is said only when it is proved that no `Win` can be reached."),
  commands: z.array(z.string()).optional().describe("They win under any seed. For the uploader."),
  pending: z
    .boolean()
    .optional()
    .describe("The solver is still at work. Check the same text, or read the world, again."),
});
export type Solution = z.infer<typeof Solution>;

export const MapRoom = z
  .object({
    id: z.int(),
    name: z.string(),
    x: z.int(),
    y: z.int().describe("Grows southward."),
    level: z.int(),
    here: z.boolean().optional(),
    safe: z.boolean().optional(),
    dark: z.boolean().optional(),
    cover: z.boolean().optional().describe("A cat can hide here."),
    high: z.boolean().optional().describe("No chaser can reach it."),
    patrols: z
      .array(z.string())
      .optional()
      .describe("Whose routes pass here. Only on an author's map."),
    exits: z.array(
      z.object({ direction: z.string(), to: z.int().optional(), locked: z.boolean().optional() }),
    ),
  })
  .meta({ title: "MapRoom" });
export type MapRoom = z.infer<typeof MapRoom>;

export const WorldFile = z
  .strictObject({ source: z.string() })
  .meta({ examples: [{ source: "The Den\n===\nRooms:\nDen\nA snug den.\n---\n===" }] });

export const WorldReport = z.object({
  title: z.string(),
  rooms: z.int(),
  items: z.int(),
  exits: z.int(),
  warnings: z.array(WorldRemark),
  solution: Solution,
});
export type WorldReport = z.infer<typeof WorldReport>;

const map = z.array(MapRoom).describe("Its first 300 rooms.");

export const WorldCheck = WorldReport.extend({ map });
export type WorldCheck = z.infer<typeof WorldCheck>;

export const WorldCard = WorldReport.extend({
  id: z.string(),
  builtIn: z.boolean(),
  mine: z.boolean(),
  etag: z.string().describe("The `ETag` of its text, for `If-Match`."),
}).meta({ title: "World" });
export type WorldCard = z.infer<typeof WorldCard>;

export const WorldPage = WorldCard.extend({
  source: z.string().optional().describe("For its uploader, and of a built-in world for anyone."),
});
export type WorldPage = z.infer<typeof WorldPage>;

export const WorldList = z.object({ worlds: z.array(WorldCard) });
export type WorldList = z.infer<typeof WorldList>;
