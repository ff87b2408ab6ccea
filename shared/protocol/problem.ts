import { z } from "zod";
import { RoomProblem } from "../games/expedition/protocol/rooms.ts";
import { Choice } from "./story.ts";
import { WorldRemark } from "../games/adventure/protocol/worlds.ts";

export const ProblemBody = z
  .object({
    status: z.int(),
    code: z.string().describe("Stable, for programs."),
    title: z.string(),
    detail: z.string().describe("What was wrong and what to do."),
    choices: z.array(Choice).optional().describe("What can be chosen instead."),
    problems: z
      .array(z.union([RoomProblem, WorldRemark]))
      .optional()
      .describe("What is wrong with a room or a world."),
    retryAfter: z.int().optional().describe("Seconds to wait before trying again."),
  })
  .meta({ id: "Problem" });
export type ProblemBody = z.infer<typeof ProblemBody>;
