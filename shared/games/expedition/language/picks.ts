import { sumBy } from "../../../engine/numbers.ts";
import type { PickTest } from "./room.ts";

/** Tests the ids that were picked, in the order in which they were picked. */
export function picksPass(test: PickTest, picks: readonly string[]): boolean {
  const { ids } = test;
  let count = 0;
  for (const pick of picks) if (ids.includes(pick)) count += 1;

  switch (test.test) {
    case "chose":
      return count >= test.range.min && count <= test.range.max;
    case "first":
      return isAmong(ids, picks[0]);
    case "last":
      return isAmong(ids, picks.at(-1));
    case "all":
      return count === picks.length;
    case "most":
      return picks.every((rival) => ids.includes(rival) || timesPicked(rival, picks) < count);
    case "before":
      return isAmong(
        ids,
        picks.find((pick) => ids.includes(pick) || test.later.includes(pick)),
      );
  }
}

const isAmong = (ids: string[], pick: string | undefined): boolean =>
  pick !== undefined && ids.includes(pick);

const timesPicked = (id: string, picks: readonly string[]): number =>
  sumBy(picks, (pick) => Number(pick === id));
