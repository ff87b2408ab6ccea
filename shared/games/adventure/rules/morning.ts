import { mischiefOf } from "../model/mischief.ts";
import type { Turn } from "./turn.ts";

/** The result has a hint for each of the rest. */
const HINTS_TOLD = 3;

export function tellMorningAfter(turn: Turn): void {
  const mischief = mischiefOf(turn);
  if (!mischief || !turn.scene.won) return;
  const { done, hints, total } = mischief;

  turn.announce("The morning after", "scene");
  turn.announce(
    done.join(" ") || "Nothing is broken, spilt or missing. They take your temperature.",
    "narration",
  );
  turn.announce(`Mischief done: ${done.length} of ${total}.`, "score");
  if (hints.length > 0)
    turn.announce(`Another night: ${hints.slice(0, HINTS_TOLD).join(" ")}`, "hint");
}
