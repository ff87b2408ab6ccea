import type { Growth } from "../../../shared/rules/adventurer.ts";
import { capitalised, signed } from "../../common/words.ts";

/** What an adventurer takes home, such as "+1 Wisdom, Doorstop". */
export function growthInWords({ traits, quirks }: Growth): string {
  const steps = Object.entries(traits).map(
    ([trait, step]) => `${signed(step)} ${capitalised(trait)}`,
  );
  return [...steps, ...quirks].join(", ");
}
