import { z } from "zod";
import { readSettings, type Environment } from "../../../platform/config.ts";

const ListenerSettings = z.object({
  TYPESAFE_API_KEY: z
    .string()
    .regex(/^[!-~]+$/, "must be one word of plain characters")
    .optional(),
  TYPESAFE_BASE_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .optional(),
});
export type ListenerSettings = z.output<typeof ListenerSettings>;

export const readListenerSettings = (environment: Environment): ListenerSettings =>
  readSettings(ListenerSettings, environment, ["TYPESAFE_API_KEY"]);
