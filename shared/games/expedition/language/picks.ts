import type { PickTest } from "./room.ts";

/** Tests the ids that were picked, in the order in which they were picked. */
export function picksPass(test: PickTest, picks: readonly string[]): boolean {
  const isNamed = (pick: string | undefined) => pick !== undefined && test.ids.includes(pick);
  const count = picks.filter(isNamed).length;

  switch (test.test) {
    case "chose":
      return count >= test.range.min && count <= test.range.max;
    case "first":
      return isNamed(picks[0]);
    case "last":
      return isNamed(picks.at(-1));
    case "all":
      return count === picks.length;
    case "most":
      return picks.every(
        (rival) => isNamed(rival) || picks.filter((pick) => pick === rival).length < count,
      );
    case "before":
      return isNamed(picks.find((pick) => isNamed(pick) || test.later.includes(pick)));
  }
}
