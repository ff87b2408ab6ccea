import { PARTY_SIZE } from "../content/numbers.ts";
import { isNobody, tryEveryRound } from "./reach.ts";
import type { Resolution, Room, Trial, Who } from "./room.ts";

/** What a room may do, worked out from its text. */
export interface Prospects {
  /** The resolutions whose conditions some round of picks may meet. */
  tried: Set<Resolution>;
  /** By how many pick, and then by choice: the rolls that it may cause, and whether its picker may be the one to try. */
  rolls: Map<string, Map<Trial, boolean>>[];
}

/** Enough for a shipped room, and for most with six choices. In a costlier room every resolution is taken to be possible, which hides no roll. */
const BUDGET = 60_000;

const known = new WeakMap<Room, Prospects>();

export function prospectsOf(room: Room): Prospects {
  const prospects = known.get(room) ?? workOut(room);
  known.set(room, prospects);
  return prospects;
}

function workOut(room: Room): Prospects {
  const ids = room.choices.map(({ id }) => id);
  const tried = new Set<Resolution>();
  const rolls: Prospects["rolls"] = Array.from(
    { length: PARTY_SIZE + 1 },
    () => new Map(ids.map((id) => [id, new Map<Trial, boolean>()])),
  );
  function note(size: number, id: string, trial: Trial, own: boolean): void {
    const trials = rolls[size]?.get(id);
    trials?.set(trial, own || Boolean(trials.get(trial)));
  }

  let latest = { picks: [""], rollers: [""] };
  const complete = tryEveryRound(room, BUDGET, (resolution, picks) => {
    tried.add(resolution);
    const asked = resolution.rolls.length > 0 ? causesOf(resolution) : [];
    for (const trial of resolution.rolls) {
      if (isNobody(trial.who, picks, ids)) break;
      const earlier = latest.picks === picks ? latest.rollers : [];
      const rollers = trial.who === "roller" ? earlier : rollersAmong(picks, trial.who, ids);
      // Any of the picks may be a ghost's.
      const byGhost = trial.who === "ghosts";
      latest = { picks, rollers: [...new Set([...earlier, ...(byGhost ? picks : rollers)])] };

      const causes = byGhost ? picks : asked;
      for (const id of picks)
        if (rollers.includes(id) || causes.includes(id))
          note(picks.length, id, trial, rollers.includes(id));
    }
  });
  if (complete) return { tried, rolls };

  for (const resolution of room.resolutions)
    for (const trial of resolution.rolls) {
      const anyPlace = trial.who === "first" || trial.who === "last";
      const rollers = anyPlace ? ids : rollersAmong(ids, trial.who, ids);
      const causes = trial.who === "ghosts" ? ids : causesOf(resolution);
      for (const size of rolls.keys())
        for (const id of [...rollers, ...causes]) note(size, id, trial, rollers.includes(id));
    }
  return { tried: new Set(room.resolutions), rolls };
}

/** The picks whose pickers may be among `who`. */
function rollersAmong(picks: string[], who: Who, ids: string[]): string[] {
  if (who === "first") return picks.slice(0, 1);
  if (who === "last") return picks.slice(-1);
  const id = who.replace(/^(first|last|not):/, "");
  if (!ids.includes(id)) return who === "ghosts" ? [] : picks;
  return who.startsWith("not:") ? picks.filter((pick) => pick !== id) : [id];
}

/** The choices that a resolution asks for. */
const causesOf = ({ conditions }: Resolution): string[] =>
  conditions.flatMap((condition) => {
    if ("ids" in condition) return condition.not ? [] : condition.ids;
    return "who" in condition && !condition.not ? [condition.who] : [];
  });
