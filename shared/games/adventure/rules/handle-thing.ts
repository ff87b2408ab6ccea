import { capitalised, listed } from "../../../text/english.ts";
import type { Command } from "../parser/command.ts";
import { wordsOf } from "../language/tokens.ts";
import { charactersInSight, roomOf } from "../model/sight.ts";
import {
  actionsOf,
  characterThing,
  isAlive,
  the,
  thingsInReach,
  type Thing,
} from "../model/things.ts";
import { has, means, type Action } from "../world/model.ts";
import { shrug } from "./antics.ts";
import { drop, take } from "./inventory.ts";
import { accepts, give, provoke, talk } from "./characters.ts";
import { lockedDoors, unlock } from "./doors.ts";
import { perform } from "./events.ts";
import { fightRound } from "./fight.ts";
import { isLit } from "./light.ts";
import { examine } from "./look.ts";
import {
  actionsFor,
  chooseAction,
  isHarmful,
  needsOf,
  stepsIn,
  switches,
} from "../model/own-verbs.ts";
import type { Outcome, Turn } from "./turn.ts";

/** All that a cat may do to a killer and live, besides what its world allows. */
const HARMLESS = ["examine", "sniff", "listen", "read", "search", "give", "put", "use"];

const THING_STEPS = 200;

/** Does a command to one of its things: by the thing's own line for it, or by the usual rule. */
export function handle(turn: Turn, thing: Thing, command: Command): Outcome {
  const { intent, other } = command;
  const steps = stepsIn(actionsOf(thing)) + (other ? stepsIn(actionsOf(other)) : 0);
  turn.effort.count(THING_STEPS + 6 * steps + (other ? turn.scope.reach.length : 0));
  const lines = actionsFor(thing, command).filter((line) => !isForTheRules(thing, line));
  const action = chooseAction(turn, lines);

  const joint = other && intent !== "take" && jointAction(turn, thing, other);
  if (joint) return joint();

  if (thing.kind === "character" && thing.character.kind === "killer") {
    if (!action && !HARMLESS.includes(intent)) return provoke(turn, thing.character);
  }
  if (intent === "take") return take(turn, thing, action);
  if (intent === "drop") return drop(turn, thing, action);
  if (intent === "talk" || (intent === "meow" && isAlive(thing))) return talk(turn, thing, action);
  if (intent === "give" && (other || !action)) return giveTo(turn, thing, other);
  if (action) return ownVerb(turn, thing, action, command);
  if (lines.length > 0) return turn.refuse("You would need something more for that.");

  switch (intent) {
    case "examine":
      return examine(turn, thing);
    case "search":
    case "read":
    case "climb":
      return lookCloser(turn, thing, command);
    case "unlock":
      return thing.kind === "item" && thing.held
        ? use(turn, thing, command)
        : unlock(turn, thing, other);
    case "open":
      return thing.kind === "door" ? unlock(turn, thing, other) : shrug(turn, thing, command);
    case "use":
      return use(turn, thing, command);
    case "put":
    case "throw":
      return other ? useOn(turn, thing, other, command) : drop(turn, thing, undefined);
    case "fight":
    case "scratch":
    case "knock":
    case "eat":
      return isAlive(thing) ? fight(turn, thing, command) : shrug(turn, thing, command);
    default:
      return shrug(turn, thing, command);
  }
}

/** A character's `give:` and `defeat:` lines are called on by the rules, and never by their verbs. */
function isForTheRules({ kind }: Thing, action: Action): boolean {
  return kind === "character" && (means(action, "give") || action.verbs[0]?.words[0] === "defeat");
}

/** Looking is free, unless the world makes something come of it. */
function ownVerb(turn: Turn, thing: Thing, action: Action, { intent }: Command): Outcome {
  if (intent === "examine" && action.events.length === 0) return turn.say(action.message);
  return perform(turn, thing, action);
}

/** What a thing has to say when examined is a better answer than "nothing happens". */
function lookCloser(turn: Turn, thing: Thing, command: Command): Outcome {
  if (thing.kind === "scenery" && roomOf(turn).details.some(({ text }) => text === thing.text))
    return examine(turn, thing);
  const [look] = actionsOf(thing).filter(
    (line) => means(line, "examine") && line.events.length === 0,
  );
  return look && command.intent !== "climb" ? turn.say(look.message) : shrug(turn, thing, command);
}

/** "put X in Y", in whatever words: a line of either that needs the other. */
function jointAction(turn: Turn, first: Thing, second: Thing): (() => Outcome) | undefined {
  for (const [thing, tool] of [
    [first, second],
    [second, first],
  ] as const) {
    const lines = actionsOf(thing).filter(
      (action) => tool.kind === "item" && needsOf(action).includes(tool.item.id),
    );
    const action = chooseAction(turn, lines);
    if (action) return () => perform(turn, thing, action);
  }
  return undefined;
}

function giveTo(turn: Turn, thing: Thing, other: Thing | undefined): Outcome {
  // "feed the dog with the bone", or just "feed the dog".
  if (isAlive(thing) && other) return give(turn, other, thing);
  if (isAlive(thing))
    return ask(
      turn,
      `What do you want to give ${the(thing)}?`,
      ["give"],
      ["to", ...wordsOf(thing.name)],
    );

  turn.effort.count(turn.scope.reach.length);
  const company = thingsInReach(turn).filter(isAlive);
  const to = other ?? (company.length === 1 ? company[0] : undefined);
  if (to) return give(turn, thing, to);
  if (company.length === 0) return turn.refuse(`There is nobody here to give ${the(thing)} to.`);

  const before = ["give", ...wordsOf(thing.name), "to"];
  turn.mind.question = { before, after: [], among: company.map(({ name }) => name) };
  return turn.refuse(`Who should have it, ${listed(company.map(the), "or")}?`);
}

function ask(turn: Turn, text: string, before: string[], after: string[]): Outcome {
  turn.mind.question = { before, after, among: [] };
  return turn.refuse(text);
}

/** "use" is whatever is plainly meant: a light's switch, a key's door, a thing's one verb. */
function use(turn: Turn, thing: Thing, command: Command): Outcome {
  if (command.other) return useOn(turn, thing, command.other, command);
  if (thing.kind === "door") return unlock(turn, thing, undefined);
  if (thing.kind !== "item") return shrug(turn, thing, command);

  const { item } = thing;
  const doors = lockedDoors(turn);
  const door = doors.find((one) => one.kind === "door" && one.exit.lock?.key === item.id);
  if (door) return unlock(turn, door, thing);

  const useful = item.actions.filter((action) =>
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

function useOn(turn: Turn, thing: Thing, other: Thing, { intent }: Command): Outcome {
  if (other.kind === "door") return unlock(turn, other, thing);
  if (thing.kind === "door") return unlock(turn, thing, other);
  if (isAlive(other)) return give(turn, thing, other);

  // "put the mouse on her face" means her.
  const taker = charactersInSight(turn).find(
    (one) => thing.kind === "item" && accepts(turn, one, thing.item),
  );
  if (taker && other.kind === "scenery") return give(turn, thing, characterThing(taker));
  if (intent !== "use" && other.kind === "scenery") return drop(turn, thing, undefined);
  return turn.refuse(`You try ${the(thing)} with ${the(other)}. Nothing comes of it.`);
}

function fight(turn: Turn, thing: Thing, { intent }: Command): Outcome {
  if (thing.kind === "character" && thing.character.fighter) {
    return fightRound(turn, thing.character, thing.character.fighter);
  }
  if (intent === "eat")
    return turn.refuse(`You think about it. But ${the(thing)} is company, not supper.`);
  return turn.refuse(
    `${capitalised(the(thing))} is not someone to fight. Claws will not settle this.`,
  );
}
