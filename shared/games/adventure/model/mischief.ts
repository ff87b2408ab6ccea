import type { AdventureResult } from "../protocol/session.ts";
import { holds } from "./facts.ts";
import type { Standpoint } from "./state.ts";

export function mischiefOf(at: Standpoint): AdventureResult["mischief"] {
  const { mischief } = at.world;
  if (mischief.length === 0) return undefined;
  return {
    done: mischief.filter(({ when }) => holds(at, when)).map(({ done }) => done),
    hints: mischief.filter(({ when }) => !holds(at, when)).map(({ hint }) => hint),
    total: mischief.length,
  };
}
