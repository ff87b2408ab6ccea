import { whereIs } from "../model/facts.ts";
import * as sight from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import { chases } from "../rules/patrols.ts";

/** For one command of an errand. Past it the cat takes its chance, as it must with a guard. */
export const MOST_PAUSES = 8;

/** What a careful cat does first, if a chaser is in the way of this command. */
export function precaution(at: Standpoint, command: string): string | undefined {
  if (at.world.patrols.length === 0) return undefined;
  const canHide = sight.coverHere(at) !== undefined;
  if (sight.chaserOf(at)) return canHide ? "hide" : undefined;
  if (sight.hasPower(at, "scent")) return undefined;

  const ahead = sight.roomOf(at).exits.find(({ direction }) => command === `go ${direction}`)?.to;
  const isInTheWay = sight.patrolsAbout(at).some((who) => {
    const room = whereIs(at, who);
    const willPass =
      chases(who) && !sight.standingOf(at, who).busy && (who.patrol?.route.length ?? 0) > 1;
    return willPass && (room === ahead || (room === at.cat.room && at.cat.hidden));
  });
  if (!isInTheWay) return undefined;
  return canHide && !at.cat.hidden ? "hide" : "wait";
}
