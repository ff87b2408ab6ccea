import { capitalised } from "../../../text/english.ts";
import { contentsOf, isLocked, patrolsAbout } from "../model/sight.ts";
import { isSolo } from "../model/state.ts";
import { isAlive, itemThing, the, type Thing } from "../model/things.ts";
import type { Action, Exit } from "../world/model.ts";
import { perform } from "./events.ts";
import { letGo, liftFromFloor, pocket, putDown } from "./placement.ts";
import type { Outcome, Turn } from "./turn.ts";

/** A thing is called heavy if it would tire a cat out in this many commands. */
const HEAVY_SHARE = 20;
const TAKINGS_RECALLED = 12;

export function take(turn: Turn, thing: Thing, action: Action | undefined): Outcome {
  const { scene, cat, world } = turn;
  if (isAlive(thing))
    return turn.refuse(`${capitalised(the(thing))} would not care to be carried.`);
  if (thing.kind !== "item")
    return turn.refuse(`You can't get ${the(thing)} into your mouth as things stand.`);

  const { item } = thing;
  if (thing.held) return turn.refuse(`You have ${the(item)} already.`);
  if (item.fixed && action?.events.length) return perform(turn, thing, action);
  if (item.fixed) return turn.refuse(action?.message ?? item.fixed);
  if (!contentsOf(turn, cat.room).includes(item.id))
    return turn.refuse(`${capitalised(the(item))} is gone.`);
  if (!action && world.needs && item.weight >= world.limits.fatigue) {
    return turn.refuse(`${capitalised(the(item))} is far too heavy for a cat.`);
  }

  liftFromFloor(turn, item.id);
  pocket(turn, item.id);
  if (!isSolo(scene)) {
    const taking = { item: item.id, room: cat.room, by: cat.name };
    scene.taken = [...scene.taken, taking].slice(-TAKINGS_RECALLED);
  }
  if (action) return perform(turn, itemThing(item, true), action, `takes ${the(item)}`);

  const heavy = world.needs && item.weight * HEAVY_SHARE >= world.limits.fatigue;
  turn.say(
    `You take ${the(item)}.${heavy ? ` It weighs ${item.weight}, and will tire you at every step.` : ""}`,
  );
  turn.witness(`takes ${the(item)}`);
  return "valid";
}

export function drop(turn: Turn, thing: Thing, action: Action | undefined): Outcome {
  if (thing.kind !== "item" || !thing.held)
    return turn.refuse(`You aren't carrying ${the(thing)}.`);

  const { item } = thing;
  letGo(turn, item.id);
  putDown(turn, item.id);
  if (action) return perform(turn, itemThing(item, false), action, `drops ${the(item)}`);

  turn.say(`You drop ${the(item)}.`);
  turn.witness(`drops ${the(item)}`);
  return "valid";
}

/** A lure can be sent next door. Anything else might land where no cat could fetch it. */
export function toss(turn: Turn, thing: Thing, exit: Exit): Outcome {
  if (thing.kind !== "item" || !thing.held)
    return turn.refuse(`You aren't carrying ${the(thing)}.`);
  const { id } = thing.item;
  if (isLocked(turn, exit)) return turn.refuse(`The way ${exit.direction} is shut.`);
  if (!patrolsAbout(turn).some(({ patrol }) => patrol?.lures.includes(id)))
    return turn.say(
      `You take aim with ${the(thing)}, and think better of it. You might want it again.`,
    );

  letGo(turn, id);
  putDown(turn, id, exit.to);
  turn.say(`You give ${the(thing)} a smart left hook, and it skitters ${exit.direction}.`);
  turn.witness(`sends ${the(thing)} ${exit.direction}`);
  return "valid";
}
