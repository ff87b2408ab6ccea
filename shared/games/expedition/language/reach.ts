import { picksPass } from "./picks.ts";
import { PARTY_SIZE } from "../content/numbers.ts";
import type { Condition, Resolution, Room, Who } from "./room.ts";

/** Stats, quirks and dice could be anything, so a question about them is answered "maybe". */
type Truth = boolean | "maybe";

/** Conditions and resolutions tried. A room that needs more is given the benefit of the doubt. */
const BUDGET = 400_000;

/** A resolution whose conditions may hold after these picks. `told` is whether its rolls may succeed too. */
export type Visit = (resolution: Resolution, picks: string[], told: boolean) => void;

/** The resolutions that no party of any size could reach, whatever it picked in whatever order. */
export function unreachable(room: Room): Resolution[] {
  const unreached = new Set(room.resolutions);
  const visit: Visit = (resolution, _picks, told) => told && unreached.delete(resolution);
  return tryEveryRound(room, BUDGET, visit, () => unreached.size === 0) ? [...unreached] : [];
}

/** Walks the room for every order of picks by one to four. Tells whether the budget was enough. */
export function tryEveryRound(
  room: Room,
  budget: number,
  visit: Visit,
  done = () => false,
): boolean {
  const ids = room.choices.map(({ id }) => id);
  let spent = 0;

  for (const picks of everyOrder(ids, PARTY_SIZE)) {
    if (spent > budget) return false;
    const told = new Map<string | undefined, Truth>();
    for (const resolution of room.resolutions) {
      let truth: Truth = resolution.rolls.length === 0 || "maybe";
      for (const condition of resolution.conditions) {
        const one = truthOf(condition, picks, ids, told);
        if (one !== true) truth = one;
        if (!truth) break;
      }
      if (truth) {
        if (resolution.rolls.some(({ who }) => isNobody(who, picks, ids))) truth = false;
        visit(resolution, picks, truth !== false);
      }

      spent += 1 + resolution.rolls.length + resolution.conditions.length;
      told.set(resolution.id, truth);
      if (truth === true && resolution.outcome) break;
    }
    if (done()) break;
  }
  return true;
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

export function isNobody(who: Who, picks: string[], ids: string[]): boolean {
  const id = who.replace(/^(first|last|not):/, "");
  if (!ids.includes(id)) return false;
  return who.startsWith("not:") ? picks.every((pick) => pick === id) : !picks.includes(id);
}
