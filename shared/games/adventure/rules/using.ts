import { holding } from "../model/facts.ts";
import { chooseAction, isHarmful, switches } from "../model/own-verbs.ts";
import { carried, charactersInSight } from "../model/sight.ts";
import { actionsOf, characterThing, isAlive, itemThing, the, type Thing } from "../model/things.ts";
import type { Command } from "../parser/command.ts";
import { has, means } from "../world/model.ts";
import { shrug } from "./antics.ts";
import { accepts, give } from "./characters.ts";
import { lockedDoors, unlock, waysOpenedBy } from "./doors.ts";
import { perform } from "./events.ts";
import { drop } from "./inventory.ts";
import { isLit } from "./light.ts";
import type { Outcome, Turn } from "./turn.ts";

/** "use" is whatever is plainly meant: a light's switch, a key's door, a thing's one verb. */
export function use(turn: Turn, thing: Thing, command: Command): Outcome {
  if (command.other) return useOn(turn, thing, command.other, command);
  if (thing.kind === "door") return unlock(turn, thing, undefined);
  if (thing.kind !== "item") return shrug(turn, thing, command);

  const { item } = thing;
  const doors = lockedDoors(turn);
  const door = doors.find((one) => one.kind === "door" && one.exit.lock?.key === item.id);
  if (door) return unlock(turn, door, thing);

  const useful = holding(turn, item.actions).filter((action) =>
    has(action, "light")
      ? switches(action, !isLit(turn, item))
      : action.events.length > 0 && !isHarmful(action) && !means(action, "take"),
  );
  const action = useful.length === 1 ? chooseAction(turn, useful) : undefined;
  if (action) return perform(turn, thing, action);
  return doors[0] && item.name.includes("key")
    ? unlock(turn, doors[0], thing)
    : shrug(turn, thing, command);
}

export function useOn(turn: Turn, thing: Thing, other: Thing, { intent }: Command): Outcome {
  if (other.kind === "door") return unlockWith(turn, other, thing);
  if (thing.kind === "door") return unlockWith(turn, thing, other);
  if (isAlive(other)) return give(turn, thing, other);

  // "put the mouse on her face" means her.
  const taker = charactersInSight(turn).find(
    (one) => thing.kind === "item" && accepts(turn, one, thing.item),
  );
  if (taker && other.kind === "scenery") return give(turn, thing, characterThing(taker));
  if (intent !== "use" && (other.kind === "scenery" || (other.kind === "item" && other.item.fixed)))
    return drop(turn, thing, undefined);
  return turn.refuse(`You try ${the(thing)} with ${the(other)}. Nothing comes of it.`);
}

/** Some worlds give a door no key, and give an item a verb that opens it. */
export function unlockWith(turn: Turn, door: Thing, named: Thing | undefined): Outcome {
  const tools = named ? [named] : carried(turn).map((item) => itemThing(item, true));
  for (const tool of door.kind === "door" ? tools : []) {
    turn.effort.count(10 * actionsOf(tool).length);
    const opening = actionsOf(tool).filter(
      (action) =>
        !isHarmful(action) &&
        action.events.some(
          (event) =>
            event.kind === "open" &&
            door.kind === "door" &&
            waysOpenedBy(turn, event, tool).includes(door.exit),
        ),
    );
    const action = chooseAction(turn, opening);
    if (action) return perform(turn, tool, action);
  }
  return unlock(turn, door, named);
}
