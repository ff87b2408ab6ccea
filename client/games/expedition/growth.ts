import type { Growth } from "../../../shared/rules/adventurer.ts";
import { signed } from "../../common/words.ts";
import { capitalised } from "../../../shared/text/english.ts";

/** What an adventurer takes home, such as "+1 Wisdom, Doorstop". */
export function growthInWords({ traits, quirks }: Growth): string {
  const steps = Object.entries(traits).map(
    ([trait, step]) => `${signed(step)} ${capitalised(trait)}`,
  );
  return [...steps, ...quirks].join(", ");
}
