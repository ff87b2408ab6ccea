import type { ZodType } from "zod";
import { firstDifference } from "./difference.ts";

/** A field that the schema does not declare is a fault too, since the API's description would lack it. */
export function conform(schema: ZodType, value: unknown, what: string): void {
  const parsed = schema.safeParse(value);
  const [issue] = parsed.error?.issues ?? [];
  if (issue) {
    const cause =
      issue.code === "invalid_value" ? "it is not one of the allowed values" : issue.message;
    throw new Error(`${what} does not fit its schema at "${issue.path.join(".")}": ${cause}`);
  }
  const extra = firstDifference(parsed.data, value);
  if (extra) throw new Error(`${what} has "${extra}", which its schema does not declare`);
}
