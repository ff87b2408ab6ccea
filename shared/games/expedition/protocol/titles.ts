import { z } from "zod";

export const Titles = z.object({
  worn: z.string().optional().describe("The latest that they have earned."),
  titles: z.array(
    z.object({
      name: z.string().describe("It follows a name, such as `the Reliable`."),
      deed: z.string(),
      earned: z.boolean(),
      done: z.int(),
      needs: z.int(),
    }),
  ),
});
export type Titles = z.infer<typeof Titles>;
