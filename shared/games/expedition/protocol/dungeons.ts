import { z } from "zod";

export const Dungeons = z.object({
  dungeons: z.array(
    z.object({ id: z.string(), title: z.string(), blurb: z.string(), rooms: z.array(z.string()) }),
  ),
  themes: z.array(z.object({ tag: z.string(), title: z.string() })),
});
export type Dungeons = z.infer<typeof Dungeons>;
