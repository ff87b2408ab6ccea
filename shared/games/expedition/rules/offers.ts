import type { Seat } from "../../../engine/game.ts";
import type { Choice } from "../../../protocol/story.ts";
import { ABILITY_NAMES } from "../../../rules/abilities.ts";
import { HAUNTINGS } from "./ghosts.ts";
import { openChoices } from "../interpreter/conditions.ts";
import type { Condition, RoomChoice } from "../language/room.ts";
import { isStat } from "../language/vocabulary.ts";
import { preparationsFor } from "./preparations.ts";
import { delverAt, roomAt, type ExpeditionState, type Library } from "./state.ts";
import { surveyOf } from "./survey.ts";

/** What this seat has to pick from in this round, whether or not it has picked yet. */
export function offersFor(state: ExpeditionState, seat: Seat, library: Library): Choice[] {
  const delver = delverAt(state, seat);
  const offers =
    state.phase === "preparing"
      ? preparationsFor(surveyOf(state, library))
      : delver.ghost
        ? HAUNTINGS
        : openChoices(roomAt(state, library), state.party, delver).map(withDetail);

  return offers.map(({ id, label, detail }, index) => ({
    id,
    key: String(index + 1),
    label,
    detail,
  }));
}

/** A choice that not everyone gets says what opened it. */
function withDetail({ id, label, hint, conditions }: RoomChoice) {
  const keys = conditions.flatMap(keyOf).map((key) => `[needs ${key}]`);
  return { id, label, detail: [...keys, hint].join(" ").trim() || undefined };
}

function keyOf(condition: Condition): string[] {
  if (!("who" in condition) || condition.who !== "self" || condition.not) return [];
  if (condition.test !== "measure")
    return condition.test === "quirk" ? [`‘${condition.quirk}’`] : [];

  const { measure, range } = condition;
  const name = isStat(measure) ? measure : ABILITY_NAMES[measure];
  return [range.min > 0 ? `${name} ${range.min}+` : `${name} ${range.max} or less`];
}
