import { picksPass } from "./picks.ts";
import { PARTY_SIZE } from "../content/numbers.ts";
import type { Condition, Resolution, Room, Who } from "./room.ts";

/** Stats, quirks and dice could be anything, so a question about them is answered "maybe". */
type Truth = boolean | "maybe";

/** Conditions and resolutions tried. A room that needs more is given the benefit of the doubt. */
const BUDGET = 400_000;

/** The resolutions that no party of any size could reach, whatever it picked in whatever order. */
export function unreachable(room: Room): Resolution[] {
  const unreached = new Set(room.resolutions);
  const ids = room.choices.map(({ id }) => id);
  let spent = 0;

  for (const picks of everyOrder(ids, PARTY_SIZE)) {
    if (spent > BUDGET) return [];
    const told = new Map<string | undefined, Truth>();
    for (const resolution of room.resolutions) {
      let truth: Truth = resolution.rolls.length === 0 || "maybe";
      if (resolution.rolls.some(({ who }) => isNobody(who, picks, ids))) truth = false;
      for (const condition of resolution.conditions) {
        if (!truth) break;
        const one = truthOf(condition, picks, ids, told);
        if (one !== true) truth = one;
      }

      spent += 1 + resolution.rolls.length + resolution.conditions.length;
      told.set(resolution.id, truth);
      if (truth) unreached.delete(resolution);
      if (truth === true && resolution.outcome) break;
    }
    if (unreached.size === 0) break;
  }
  return [...unreached];
}

function* everyOrder(ids: string[], longest: number, begun: string[] = []): Generator<string[]> {
  for (const id of ids) {
    yield [...begun, id];
    if (begun.length + 1 < longest) yield* everyOrder(ids, longest, [...begun, id]);
  }
}

function truthOf(
  condition: Condition,
  picks: string[],
  ids: string[],
  told: Map<string | undefined, Truth>,
): Truth {
  if (condition.test === "told") return turned(told.get(condition.id) ?? false, condition);
  if (!("who" in condition)) return turned(picksPass(condition, picks), condition);
  const isEmpty = condition.test === "measure" && condition.range.min > condition.range.max;
  return turned(isEmpty || isNobody(condition.who, picks, ids) ? false : "maybe", condition);
}

const turned = (truth: Truth, { not }: Condition): Truth =>
  truth === "maybe" ? truth : truth !== not;

function isNobody(who: Who, picks: string[], ids: string[]): boolean {
  const id = who.slice(who.lastIndexOf(":") + 1);
  if (!ids.includes(id)) return false;
  return who.startsWith("not:") ? picks.every((pick) => pick === id) : !picks.includes(id);
}
