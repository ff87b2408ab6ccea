// Words that are meant for somebody: a question, a piece of news, or an order.
import { readingsOf } from "../language/patterns.ts";
import { opens, trimAnds, withoutManners } from "../language/tokens.ts";
import { isAlive, type Thing } from "../model/things.ts";
import { idleVerbOf } from "../language/idle-verbs.ts";
import { itemsOf } from "../model/sight.ts";
import { topicFor } from "../model/topics.ts";
import type { Command } from "./command.ts";
import { bestNamed } from "./nouns.ts";
import type { ParseContext } from "./scope.ts";

const ASKING = new Set(
  "ask question quiz query consult interrogate talk speak chat tell inform warn thank".split(" "),
);
const ORDERING = new Set("tell ask order command instruct make get beg persuade".split(" "));
const SAYING = new Set("say answer reply mention discuss whisper shout yell".split(" "));
const GREETINGS = new Set("hello hi hey greetings evening morning good there meow".split(" "));
const OPENS_A_QUESTION =
  /^(what|whats|where|wheres|who|whos|why|how|when|which|is|are|do|does|did|have|has|can|could|tell|any|help|about|for|if)$/;
const BECKONING =
  /^(come (out|here|on|along|back|home|with me)|follow me|go away|get down|stay there)/;
/** Questions for the game itself, whoever is there. */
const OF_THE_GAME = new Set(
  "look inventory health score help hint exits map examine search sniff read".split(" "),
);
const LONGEST_NAME = 5;
/** A cat that asks where one of the things that it last carried is, is asking itself. */
const ITEMS_RECALLED = 50;

/** Gives nothing for a sentence that names no listener who is here, or has nothing to say to one. */
export function addressed(at: ParseContext, sentence: string[]): Command | undefined {
  const [verb = "", ...rest] = sentence;
  const beckoned = BECKONING.exec(sentence.slice(0, 3).join(" "))?.[0].split(" ");
  const called = beckoned && listenerIn(at, trimAnds(sentence.slice(beckoned.length)));
  if (called) return speech(called.who, sentence, true);
  if (verb === "show") return shown(at, rest);
  if (SAYING.has(verb)) return said(at, rest);

  if (ASKING.has(verb) || ORDERING.has(verb)) {
    const words = rest[0] === "to" || rest[0] === "with" ? rest.slice(1) : rest;
    const { who = onlyListener(at, words), after = words } = listenerIn(at, words) ?? {};
    if (!who || after.length === 0) return undefined;
    if (ORDERING.has(verb) && after[0] === "to") return speech(who, after.slice(1), true);
    return ASKING.has(verb) && after[0] !== "and" ? speech(who, after, false) : undefined;
  }
  return calledByName(at, sentence);
}

/** "dog, eat cup", with or without the comma. */
export function calledByName(at: ParseContext, sentence: string[]): Command | undefined {
  const named = listenerIn(
    at,
    GREETINGS.has(sentence[0] ?? "") && sentence.includes("and") ? sentence.slice(1) : sentence,
  );
  // "cat" or "watch" may be a name, but not at the head of a sentence that reads well without one.
  if (
    !named ||
    named.after.length === 0 ||
    (named.after[0] !== "and" && readingsOf(sentence).length > 0)
  )
    return undefined;

  const words = withoutManners(trimAnds(named.after));
  if (words.every((word) => GREETINGS.has(word)))
    return { ...speech(named.who, [], false), topic: undefined };
  return speech(
    named.who,
    words,
    !OPENS_A_QUESTION.test(words[0] ?? "") && (words.length > 1 || readingsOf(words).length > 0),
  );
}

/** A question with no name in it is for whoever is here, if it is on one of their topics. */
export function asked(at: ParseContext, sentence: string[]): Command | undefined {
  const text = sentence.slice(0, 3).join(" ");
  const isFollowUp =
    /^(tell me|what about|how about|and |have you|do you|did you|are you|can you tell|what happened)/.test(
      text,
    );
  if (!isFollowUp && !/^(wh(at|ats|ere|eres|o|os|y|en|ich)|how|is|are|does|did) /.test(text))
    return undefined;
  const who = onlyListener(at);
  if (who?.kind !== "character") return undefined;

  const [reading] = readingsOf(sentence);
  const sought =
    reading?.intent === "find" ? itemsOf(at, at.scene.held.slice(-ITEMS_RECALLED)) : [];
  if (bestNamed(reading?.rest ?? [], sought, at.effort).length > 0) return undefined;
  const isOfTheGame = reading && OF_THE_GAME.has(reading.intent);
  const isAboutAThing = reading?.intent === "examine" && at.scope.named(reading.rest).length === 0;
  if (isOfTheGame && !isAboutAThing && !isFollowUp) return undefined;
  const isTopic = topicFor(at, who.character, sentence) !== undefined;
  return isTopic || (!reading && !idleVerbOf(sentence) && !/^how do i/.test(text))
    ? speech(who, sentence, false)
    : undefined;
}

/** Words that are no command, but are on a topic of whoever is here: "the Bishop?", "I am sorry". */
export function remarked(at: ParseContext, sentence: string[]): Command | undefined {
  const who = onlyListener(at);
  const isCommand = readingsOf(withoutManners(sentence)).some(({ slot }) => slot === "X");
  if (who?.kind !== "character" || isCommand || at.scope.named(sentence).length > 0)
    return undefined;
  const handles = sentence.length > 2 && sentence.some((word) => isCarried(at, [word]));
  if (handles) return undefined;
  return topicFor(at, who.character, sentence) && speech(who, sentence, false);
}

const isCarried = ({ scope }: ParseContext, words: string[]): boolean =>
  scope.named(words).some((thing) => thing.kind === "item" && thing.held);

function speech(who: Thing, words: string[], order: boolean): Command {
  const topic = opens(words, ["tell", "me"]) ? words.slice(2) : words;
  return {
    intent: "talk",
    verb: ["talk", "to"],
    things: [who],
    words: [],
    topic,
    ...(order && { order }),
  };
}

/** Somebody here whom the first words name, and the words that follow. */
function listenerIn(
  { scope, mind }: ParseContext,
  words: string[],
): { who: Thing; after: string[] } | undefined {
  const company = scope.reach.filter(isAlive);
  if (company.length === 0) return undefined;
  if (["him", "her", "it", "them"].includes(words[0] ?? "")) {
    const who =
      company.find(({ name }) => name === mind.it) ??
      (company.length === 1 ? company[0] : undefined);
    return who && { who, after: words.slice(1) };
  }
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--) {
    const [who, other] = scope.named(words.slice(0, length)).filter(isAlive);
    if (who && !other && words[length - 1]?.length !== 1)
      return { who, after: words.slice(length) };
  }
  return undefined;
}

/** "ask about the key" is for the only one here, or the one last spoken to. */
function onlyListener({ scope, mind }: ParseContext, words?: string[]): Thing | undefined {
  if (words && !OPENS_A_QUESTION.test(words[0] ?? "")) return undefined;
  const company = scope.reach.filter(({ kind }) => kind === "character");
  return company.length === 1 ? company[0] : company.find(({ name }) => name === mind.it);
}

/** "show key to dog" and "show dog key" ask about it, and give nothing away. */
function shown(at: ParseContext, words: string[]): Command | undefined {
  const first = words.includes("to") ? undefined : listenerIn(at, words);
  if (first) return first.after.length > 0 ? speech(first.who, first.after, false) : undefined;
  return words.includes("to") || at.scope.named(words).length > 0 ? said(at, words) : undefined;
}

function said(at: ParseContext, words: string[]): Command | undefined {
  const cut = words.findLastIndex((word) => word === "to" || word === "with");
  const named = cut < 0 ? undefined : listenerIn(at, words.slice(cut + 1));
  const [who, topic] = named ? [named.who, words.slice(0, cut)] : [onlyListener(at), words];
  if (!who || topic.length === 0 || topic.every((word) => GREETINGS.has(word))) return undefined;
  return speech(who, topic, false);
}
