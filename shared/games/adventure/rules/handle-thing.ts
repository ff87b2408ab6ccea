import { capitalised, listed } from "../../../text/english.ts";
import type { Command } from "../parser/command.ts";
import { wordsOf } from "../language/tokens.ts";
import type { Intent } from "../language/grammar.ts";
import { holding } from "../model/facts.ts";
import { chaserOf, detailsInSight } from "../model/sight.ts";
import { actionsOf, isAlive, the, thingsInReach, type Thing } from "../model/things.ts";
import { has, means, needsOf, type Action, type Character } from "../world/model.ts";
import { shrug } from "./antics.ts";
import { drop, take, toss } from "./inventory.ts";
import { accepts, give, provoke } from "./characters.ts";
import { emerge, hide, isCover } from "./hiding.ts";
import { answer, talk } from "./talk.ts";
import { perform } from "./events.ts";
import { fightRound } from "./fight.ts";
import { gestureAt } from "./friends.ts";
import { examine } from "./look.ts";
import { actionsFor, chooseAction, isForTheRules, stepsIn } from "../model/own-verbs.ts";
import type { Outcome, Turn } from "./turn.ts";
import { unlockWith, use, useOn } from "./using.ts";

/** All that a cat may do to a killer and live, besides what its world allows. */
const HARMLESS = ["examine", "sniff", "listen", "read", "search", "give", "put", "use", "hide"];
const IN_A_HURRY: Intent[] = ["examine", "hide", "climb", "drop", "put", "throw", "give", "use"];

const THING_STEPS = 200;

/** Does a command to one of its things: by the thing's own line for it, or by the usual rule. */
export function handle(turn: Turn, thing: Thing, command: Command): Outcome {
  const { intent, other } = command;
  const steps = stepsIn(actionsOf(thing)) + (other ? stepsIn(actionsOf(other)) : 0);
  turn.effort.count(THING_STEPS + 6 * steps + (other ? turn.scope.reach.length : 0));
  const own = command.line ? [command.line] : actionsFor(thing, command);
  const lines = holding(turn, own).filter((line) => !isForTheRules(line));
  const action = chooseAction(turn, lines);

  const chaser = chaserOf(turn);
  if (chaser && !isWorthTheRisk(thing, command, action, chaser))
    return turn.refuse(`Not with ${the(chaser)} after you! Run, hide or climb.`);
  if (action?.topic && thing.kind === "character") return answer(turn, thing.character, action);

  const joint = other && intent !== "take" && jointAction(turn, thing, other);
  if (joint) return joint();

  if (thing.kind === "character" && thing.character.kind === "killer") {
    if (!action && !HARMLESS.includes(intent) && !command.topic)
      return provoke(turn, thing.character);
  }
  if (thing.kind === "character" && thing.character.kind === "chaser") {
    if (!action && (intent === "fight" || intent === "scratch"))
      return provoke(turn, thing.character);
  }
  if ((intent === "hide" || intent === "climb") && isCover(turn, thing) && !action?.events.length) {
    if (intent === "hide" || command.place !== "on") return hide(turn, thing);
  }
  const gesture = thing.kind === "cat" && gestureAt(turn, thing.cat, intent);
  if (gesture) return gesture;
  if (intent === "take") return take(turn, thing, action);
  if (intent === "wear" && thing.kind === "item" && !thing.held && !action?.events.length) {
    if (action ? !thing.item.fixed : lines.length === 0)
      return takeToWear(turn, thing, action, command);
  }
  if (command.verb.join(" ") === "leave" && !(thing.kind === "item" && thing.held))
    return emerge(turn, thing);
  if (intent === "drop") return drop(turn, thing, action);
  if (intent === "talk" || (intent === "meow" && isAlive(thing)))
    return talk(turn, thing, action, command);
  if (intent === "give" && (other || !action)) return giveTo(turn, thing, other);
  if (action) return ownVerb(turn, thing, action, command);
  if (lines.length > 0) return turn.refuse("You would need something more for that.");

  switch (intent) {
    case "examine":
      return examine(turn, thing);
    case "search":
    case "read":
    case "sniff":
      return lookCloser(turn, thing, command);
    case "hide":
      return hide(turn, thing, command);
    case "emerge":
      return emerge(turn, thing, command);
    case "remove":
      if (thing.kind !== "item" || thing.item.fixed) return shrug(turn, thing, command);
      if (!thing.held && command.verb[0] !== "remove")
        return turn.refuse(`You aren't wearing ${the(thing)}.`);
      return handle(turn, thing, { ...command, intent: thing.held ? "drop" : "take" });
    case "unlock":
      return thing.kind === "item" && thing.held
        ? use(turn, thing, command)
        : unlockWith(turn, thing, other);
    case "open":
      return thing.kind === "door" ? unlockWith(turn, thing, other) : shrug(turn, thing, command);
    case "use":
      return use(turn, thing, command);
    case "throw":
      if (command.way?.[0]) return toss(turn, thing, command.way[0]);
      if (other?.kind === "character" && !wants(turn, other.character, thing))
        return turn.say(
          `You have no arm for throwing, and ${the(other)} has no use for ${the(thing)}.`,
        );
      return other ? useOn(turn, thing, other, command) : drop(turn, thing, undefined);
    case "put":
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

function takeToWear(turn: Turn, thing: Thing, line: Action | undefined, command: Command): Outcome {
  const outcome = handle(turn, thing, {
    ...command,
    intent: "take",
    verb: ["take"],
    line: undefined,
  });
  if (line && outcome !== "refused") turn.say(line.message);
  return outcome;
}

/** With a chaser behind it, a cat has time to look, to get away, and to deal with the chaser. */
function isWorthTheRisk(
  thing: Thing,
  { intent }: Command,
  action: Action | undefined,
  chaser: Character,
): boolean {
  if (thing.kind === "character" && thing.character === chaser) return true;
  if (!action?.events.length) return IN_A_HURRY.includes(intent);
  return (
    has(action, "call") || has(action, "teleport") || has(action, "banish") || has(action, "light")
  );
}

const wants = (turn: Turn, character: Character, gift: Thing): boolean =>
  gift.kind === "item" &&
  (accepts(turn, character, gift.item) || Boolean(character.patrol?.lures.includes(gift.item.id)));

/** Looking is free, unless the world makes something come of it. */
function ownVerb(turn: Turn, thing: Thing, action: Action, { intent }: Command): Outcome {
  if (intent === "examine" && action.events.length === 0) return turn.say(action.message);
  return perform(turn, thing, action);
}

/** A thing's description follows the answer, since it may say what is in the thing or written on it. */
function lookCloser(turn: Turn, thing: Thing, command: Command): Outcome {
  const { intent, place } = command;
  const isDetail =
    thing.kind === "scenery" && detailsInSight(turn).some(({ text }) => text === thing.text);
  const look = chooseAction(
    turn,
    actionsOf(thing).filter((line) => means(line, "examine") && line.events.length === 0),
  );
  const text = isDetail ? thing.text : intent === "sniff" ? undefined : look?.message;
  if (!text || place === "under" || place === "behind") return shrug(turn, thing, command);

  const effort =
    intent === "read"
      ? `You read ${the(thing)} as far as a cat can.`
      : `You put your nose ${intent === "sniff" ? "to" : "into"} ${the(thing)}.`;
  return turn.say(`${effort} ${text}`);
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
