import { capitalised } from "../../../text/english.ts";
import { carried, isLocked, roomOf } from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import { doorThing, the, type Thing } from "../model/things.ts";
import { entryOf, type Exit, type Item, type RoomId } from "../world/model.ts";
import { lockedText } from "./look.ts";
import type { Outcome, Turn } from "./turn.ts";

/** With no key named, a cat that carries the right one uses it. */
export function unlock(turn: Turn, door: Thing, named: Thing | undefined): Outcome {
  if (door.kind === "scenery") return turn.refuse(`You find no lock on ${the(door)} from here.`);
  if (door.kind !== "door") return turn.refuse(`${capitalised(the(door))} has no lock.`);
  const { exit } = door;
  if (!isLocked(turn, exit)) return turn.refuse(`${capitalised(the(door))} is open already.`);

  const key = keyFor(turn, exit);
  if (named?.kind === "item" && !named.held)
    return turn.refuse(`You aren't carrying ${the(named)}.`);
  if (named && (named.kind !== "item" || named.item !== key)) {
    return turn.refuse(
      `${capitalised(named.kind === "self" ? "that" : the(named))} will not open it.`,
    );
  }
  if (!key) {
    return turn.refuse(
      exit.lock?.refusal ?? `${lockedText(turn, exit)} Nothing that you carry will open it.`,
    );
  }

  openBothWays(turn, exit);
  turn.say(exit.lock?.opening ?? `You unlock ${the(door)} with ${the(key)}.`, "success", "door");
  turn.witness(`unlocks ${the(door)}`);
  return "valid";
}

export function keyFor(at: Standpoint, { lock }: Exit): Item | undefined {
  return carried(at).find(({ id }) => id === lock?.key);
}

export function lockedDoors(at: Standpoint): Thing[] {
  return roomOf(at)
    .exits.filter((exit) => isLocked(at, exit))
    .flatMap(doorThing);
}

export function unlockWaysInto(turn: Turn, room: RoomId): void {
  const { rooms } = turn.world;
  for (const from of entryOf(rooms, room).lockedFrom) {
    turn.effort.count(20 + turn.scene.unlocked.length / 50);
    for (const exit of entryOf(rooms, from).exits) {
      if (exit.to === room && isShut(turn, exit)) openBothWays(turn, exit);
    }
  }
}

/** With no direction named, an item opens no door that has another key. */
export function waysOpenedBy(
  at: Standpoint,
  { from = at.cat.room, direction }: { from?: RoomId; direction?: string },
  opener: Thing,
): Exit[] {
  const fits = ({ lock }: Exit) =>
    lock?.key === undefined || (opener.kind === "item" && opener.item.id === lock.key);
  return entryOf(at.world.rooms, from).exits.filter(
    (exit) => isShut(at, exit) && (direction ? exit.direction === direction : fits(exit)),
  );
}

export function open(at: Standpoint, exits: Exit[]): void {
  for (const exit of exits) openBothWays(at, exit);
}

function openBothWays(at: Standpoint, exit: Exit): void {
  const back = entryOf(at.world.rooms, exit.to).exits.filter(
    (other) => other.to === exit.from && other.lock?.key === exit.lock?.key && isShut(at, other),
  );
  at.scene.unlocked.push(exit.id, ...back.map(({ id }) => id));
}

/** It has not been opened for good, though this cat may be able to pass it just now. */
const isShut = ({ scene }: Standpoint, { id, lock }: Exit): boolean =>
  lock !== undefined && !scene.unlocked.includes(id);
