import { capitalised } from "../../../text/english.ts";
import { standingOf } from "../model/sight.ts";
import { characterThing, one, the, type Thing } from "../model/things.ts";
import { topicFor } from "../model/topics.ts";
import type { Command } from "../parser/command.ts";
import { bestNamed } from "../parser/nouns.ts";
import type { Action, Character } from "../world/model.ts";
import { provoke } from "./characters.ts";
import { perform } from "./events.ts";
import type { Outcome, Turn } from "./turn.ts";

const ANSWERS_RECALLED = 200;

/** For a character with none of its own. */
const SHRUGS = [
  "WHO knows nothing about that.",
  "WHO thinks it over, and has no view.",
  "WHO waits politely for a different question.",
];
const DEFIANCE = [
  "WHO does nothing of the kind. You would not have either.",
  "WHO hears the order, and lets it go by.",
  "WHO does not take orders from a cat. Hardly anyone does, and it is a scandal.",
];

/** `action` is the thing's own line for being talked to. */
export function talk(
  turn: Turn,
  thing: Thing,
  action: Action | undefined,
  { topic, order }: Command,
): Outcome {
  if (thing.kind === "cat") {
    turn.witness(`blinks slowly at ${thing.name}`);
    return turn.say(`You blink slowly at ${thing.name}. Between cats, that says it all.`);
  }
  if (thing.kind !== "character") {
    if (action && !order) return perform(turn, thing, action);
    return turn.say(`You get no answer from ${the(thing)}.`);
  }

  const { character } = thing;
  const line = topic && topicFor(turn, character, topic);
  if (line && !(order && line.events.length > 0)) return answer(turn, character, line);
  const isPlea = topic?.some((word) => word === "help" || word === "advice");
  if (!topic || isPlea || (!order && isItsOneSubject(turn, character, action, topic)))
    return greet(turn, character, action);

  const lines = order ? DEFIANCE : (character.shrugs ?? SHRUGS);
  return turn.say(
    turn.table.vary(lines).replace("WHO", () => capitalised(the(character))),
    "speech",
  );
}

export function answer(turn: Turn, character: Character, line: Action): Outcome {
  const { mind, scene } = turn;
  mind.answered = [...new Set([...(mind.answered ?? []), line.id])].slice(-ANSWERS_RECALLED);
  if (!scene.done.includes(line.id))
    return perform(
      turn,
      characterThing(character),
      line,
      `asks ${the(character)} about ${line.topic?.name}`,
    );
  turn.say(line.message, "speech");
  return "valid";
}

/** A character with no topics still speaks of what it wants, and still does whatever talking makes it do. */
function isItsOneSubject(
  { world, effort }: Turn,
  character: Character,
  action: Action | undefined,
  words: string[],
): boolean {
  if (character.actions.some(({ topic }) => topic)) return false;
  const concerns = [character.wants, character.reward, character.trade].flatMap(
    (id) => world.items[id ?? -1] ?? [],
  );
  return (
    Boolean(action?.events.length) || bestNamed(words, [character, ...concerns], effort).length > 0
  );
}

function greet(turn: Turn, character: Character, action: Action | undefined): Outcome {
  const name = capitalised(the(character));
  if (standingOf(turn, character).settled && !action?.when) {
    turn.say(character.afterwards ?? `${name} has nothing more to ask of you.`, "speech");
    return "valid";
  }
  if (action) return perform(turn, characterThing(character), action);
  if (character.kind === "killer") return provoke(turn, character);

  const wish =
    character.kind === "questGiver" ? turn.world.items[character.wants ?? -1] : undefined;
  const waits = character.actions.some(({ topic }) => topic)
    ? "waits to be asked about something"
    : "has nothing to say to a cat";
  turn.say(`${name} ${wish ? `is looking for ${one(wish)}` : waits}.`, "speech");
  return "valid";
}
