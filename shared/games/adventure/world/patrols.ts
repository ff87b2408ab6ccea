import { WORLD_LIMITS } from "../content/limits.ts";
import type { Character, Patrol, Room } from "./model.ts";
import { commaList } from "./names.ts";
import { numberOf, type Field, type Line } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";

const FIELDS = new Set(["patrol", "pace", "lure", "hoard", "heard", "spotted", "lured"]);

export const newPatrol = (): Patrol => ({ route: [], pace: 1, lures: [] });

/** Tells whether the field was one of a patrol's. */
export function readPatrol(
  character: Character,
  { name, value }: Field,
  line: Line,
  rooms: Room[],
  reader: Reader,
): boolean {
  if (!reader.living || !FIELDS.has(name)) return false;
  const patrol = (character.patrol ??= newPatrol());

  if (name === "patrol") patrol.route = readRoute(value, line, rooms, reader);
  else if (name === "pace") patrol.pace = Math.max(1, numberOf(value) ?? 1);
  else if (name === "hoard") patrol.hoard = reader.find("room", value, line, "it keeps its loot");
  else if (name === "heard" || name === "spotted" || name === "lured")
    patrol[name] = reader.text(value, line);
  else {
    for (const lure of commaList(value)) {
      const item = reader.find("item", lure, line, "it lures nobody");
      if (item !== undefined) patrol.lures = reader.added(patrol.lures, item, line);
    }
  }
  return true;
}

function readRoute(list: string, line: Line, rooms: Room[], reader: Reader): number[] {
  const limit = "A patrol can have # stops";
  const stops = reader.atMost(
    commaList(list),
    WORLD_LIMITS.stopsInAPatrol,
    () => line.number,
    limit,
  );
  const route = stops.flatMap(
    (stop) => reader.find("room", stop, line, "the patrol passes it by") ?? [],
  );
  if (route.length < stops.length) return route;

  route.forEach((from, at) => {
    const to = route[(at + 1) % route.length] ?? from;
    if (to === from || rooms[from]?.exits.some((exit) => exit.to === to)) return;
    const [here = "", there = ""] = [rooms[from]?.name, rooms[to]?.name];
    reader.warn(
      line,
      `No exit leads from ${quoted(here)} to ${quoted(there)}, so the patrol arrives unheard.`,
    );
  });
  return route;
}
