import { capitalised, listed } from "../../../text/english.ts";
import { descriptionOf, variantOf, whereIs } from "../model/facts.ts";
import { mark } from "../model/marks.ts";
import { isDeadly } from "../model/routes.ts";
import * as sight from "../model/sight.ts";
import { placeName } from "../model/surroundings.ts";
import { one, the, type Thing } from "../model/things.ts";
import { toward } from "../language/directions.ts";
import { entryOf, type Exit, type Item } from "../world/model.ts";
import { fuelLeft, isLit } from "./light.ts";
import { idleLineOf } from "./idle.ts";
import type { Outcome, Turn } from "./turn.ts";

const ROOM_STEPS = 200;
/** In characters. The items past that are only named. */
const ITEMS_DESCRIBED = 8000;

/** In full on a first visit, on `look` and in verbose mode. Otherwise only what is in the room. */
export function describeRoom(turn: Turn, asked?: "in full"): Outcome {
  const { cat, mind, table } = turn;
  const room = sight.roomOf(turn);
  const dark = sight.isDark(turn);
  const inFull = asked ?? (mind.verbose || !sight.hasSeen(turn, room.id));
  if (!dark) mark(cat.seen, room.id);
  turn.effort.count(
    ROOM_STEPS + 10 * sight.contentsOf(turn, room.id).length + 40 * room.exits.length,
  );
  if (table.silent) return "free";

  turn.say(placeName(turn), "scene");
  if (dark) {
    return turn.say("It is too dark even for a cat, and you are not alone. Do not linger.");
  }

  if (inFull) turn.say(descriptionOf(turn, room));
  turn.say(describeItems(turn, sight.itemsInSight(turn), Boolean(inFull)));
  for (const character of sight.charactersInSight(turn)) {
    const { loot, settled } = sight.standingOf(turn, character);
    const usual = settled ? undefined : character.description;
    const fresh = inFull ? (variantOf(turn, character) ?? usual) : idleLineOf(turn, character);
    const has =
      loot === undefined
        ? ""
        : ` ${fresh ? "There too is" : "So is"} ${the(entryOf(turn.world.items, loot))}, out of reach.`;
    turn.say(`${fresh || `${capitalised(the(character))} is here.`}${has}`);
  }
  const cats = sight.companions(turn).map(({ name }) => name);
  if (cats.length > 0) turn.say(`${listed(cats)} ${cats.length > 1 ? "are" : "is"} here.`);
  const cover = sight.coverHere(turn);
  if (cover && !cat.hidden) turn.say(`There is cover here: ${the(cover)}.`, "hint");
  const tired = sight.thirdsOf(turn, "fatigue") >= 1;
  if (room.safe && turn.world.needs && (inFull || tired))
    turn.say(
      `You could sleep safely here.${tired ? ` It would add ${cat.fatigue} to your hunger.` : ""}`,
      "hint",
    );
  return listExits(turn);
}

/** An item's own line tells where it was found, so it is dropped once the item has been carried. */
function describeItems(turn: Turn, items: Item[], inFull: boolean): string {
  const told = new Set<Item>();
  const lines: string[] = [];
  let length = 0;
  for (const item of inFull ? items : []) {
    turn.effort.count(4 * (item.variants?.length ?? 0));
    const line = turn.scene.held.includes(item.id) ? "" : descriptionOf(turn, item);
    if (!line || (length += line.length) > ITEMS_DESCRIBED) continue;
    told.add(item);
    lines.push(line);
  }
  const rest = items.filter((item) => !told.has(item));
  if (rest.length > 0)
    lines.push(`You ${told.size > 0 ? "also " : ""}see ${listed(rest.map(one))}.`);
  return lines.join(" ");
}

export function listExits(turn: Turn): Outcome {
  const exits = sight.exitsInSight(turn);
  const ways = exits.map((exit) => `${exit.direction}${aboutExit(turn, exit)}`);
  turn.say(ways.length > 0 ? `Ways out: ${ways.join(", ")}.` : "You see no way out.", "exits");

  for (const exit of exits.filter(({ to, from }) => isDeadly(turn, to, from))) {
    turn.say(`Your fur stands on end. Something deadly is ${toward(exit.direction)}.`, "hint");
  }
  return "free";
}

function aboutExit(turn: Turn, exit: Exit): string {
  const { lock } = exit;
  if (lock && sight.isLocked(turn, exit))
    return ` (${lock.name}, ${lock.leap ? "too far" : lock.when ? "no way yet" : "shut"})`;
  return sight.hasSeen(turn, exit.to) ? ` (${entryOf(turn.world.rooms, exit.to).name})` : "";
}

export function peer(turn: Turn, direction: string): Outcome {
  const exit = sight.exitsInSight(turn).find((way) => way.direction === direction);
  if (!exit) return turn.say(`You see nothing of note ${toward(direction)}.`);
  const movers = sight.patrolsAbout(turn).filter((who) => whereIs(turn, who) === exit.to);
  const glimpse =
    movers.length > 0
      ? ` You glimpse ${listed(movers.map(the))} there.`
      : turn.world.patrols.length > 0
        ? " Nothing is stirring there."
        : "";
  return turn.say(`There is a way ${direction}${aboutExit(turn, exit)}.${glimpse}`);
}

export function examine(turn: Turn, thing: Thing): Outcome {
  switch (thing.kind) {
    case "item":
      return turn.say(
        descriptionOf(turn, thing.item) ||
          `You give ${the(thing)} a long stare. It is ${one(thing)}.`,
      );
    case "character":
      return turn.say(
        descriptionOf(turn, thing.character) || `${capitalised(the(thing))} looks back at you.`,
      );
    case "door":
      if (!sight.isLocked(turn, thing.exit))
        return turn.say(`The way ${thing.exit.direction} is open.`);
      return turn.say(lockedText(turn, thing.exit));
    case "cat":
      return turn.say(
        `${thing.name} is nearly as handsome as you, and has ${holdings(turn, thing.cat.carrying)}.`,
      );
    case "self":
      return turn.say("Whiskers, paws, tail. Magnificent as ever.");
    case "scenery":
      return turn.say(thing.text);
  }
}

export function lockedText({ world, cat }: Turn, { lock }: Exit): string {
  if (lock?.key !== undefined && cat.carrying.includes(lock.key)) {
    return `${capitalised(the(lock))} is locked. You could unlock it with ${the(entryOf(world.items, lock.key))}.`;
  }
  return lock?.refusal ?? `${capitalised(lock ? the(lock) : "it")} is locked.`;
}

export function listInventory(turn: Turn): Outcome {
  const weight = sight.weightCarried(turn);
  const burden = turn.world.needs && weight > 0 ? ` Weight: ${weight}.` : "";
  return turn.say(`You are carrying ${holdings(turn, turn.cat.carrying)}.${burden}`);
}

function holdings(turn: Turn, ids: number[]): string {
  const note = (item: Item) =>
    isLit(turn, item) ? " (lit)" : fuelLeft(turn, item) <= 0 ? " (run down)" : "";
  return listed(sight.itemsOf(turn, ids).map((item) => one(item) + note(item))) || "nothing";
}
