import type { Choice } from "../../../protocol/story.ts";
import type { Run } from "../model/run.ts";

/** A choice that a run can do without, with what it does. */
export interface Extra extends Omit<Choice, "optional"> {
  /** Why it cannot be made now. It is then not offered, and this is the refusal. */
  barred?: string;
  /** With friends, everyone has a say in it. */
  shared?: true;
  play(run: Run): void;
}

export function choiceOf({ id, key, label, detail, odds, input }: Extra): Choice {
  return {
    id,
    key,
    label,
    ...(detail && { detail }),
    ...(odds !== undefined && { odds }),
    ...(input && { input }),
    optional: true,
  };
}
