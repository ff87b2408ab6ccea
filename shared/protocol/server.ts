import { z } from "zod";

export const ServerRules = z.object({
  signup: z
    .enum(["open", "code", "closed"])
    .describe("Unless it is `open`, nearly every route needs a token."),
  chat: z.boolean(),
  portraits: z.boolean().describe("Players may upload their own."),
});
export type ServerRules = z.infer<typeof ServerRules>;
