// The roundabout ways in which people say things, put into words that the grammar has.
import { directionOf } from "../language/directions.ts";
import { isEnglish } from "../language/english-words.ts";
import { idleVerbOf } from "../language/idle-verbs.ts";
import { readingsOf } from "../language/patterns.ts";
import { withoutManners } from "../language/tokens.ts";
import { feeds } from "../model/own-verbs.ts";
import { coverHere } from "../model/sight.ts";
import { actionsOf, isAlive } from "../model/things.ts";
import { lexiconOf } from "./lexicon.ts";
import { isCalled } from "./nouns.ts";
import type { ParseContext } from "./scope.ts";
import { findWay } from "./ways.ts";

/** Gets the pattern's groups as words. It gives nothing where the phrase is not meant that way. */
type Plainer = (at: ParseContext, ...parts: string[][]) => string[] | false | undefined;

const LONGEST = 24;
const HURRYING =
  "go|get|run|dash|dart|dive|duck|nip|slip|slide|crawl|creep|squeeze|scoot|scurry|scramble|jump|leap|hop|burrow|wriggle|sneak|slink|bolt|shelter|back|climb|stay";

const named = ({ scope }: ParseContext, words: string[]) =>
  scope.named(words).filter(({ kind }) => kind !== "self");
const isVerb = (words: string[]): boolean =>
  readingsOf([...words, "thing"]).length > 0 || idleVerbOf(words) !== undefined;
const leadsSomewhere = (at: ParseContext, words: string[]): boolean =>
  Boolean(findWay(at, ["go", ...words])?.length);
const isHeld = (at: ParseContext, words: string[]): boolean =>
  ["him", "her", "it", "them"].includes(words.join()) ||
  named(at, words).some((thing) => thing.kind === "item" && thing.held);

const PHRASES: [RegExp, Plainer][] = [
  [/^(?:have|get|grab) (?:bite|something) to eat$/, () => ["eat"]],
  [
    /^(?:gorge|feast|dine|snack|tuck|scoff|wolf|polish)(?: myself)? (?:on|into|in|down|off) (.+)$/,
    (_at, food) => ["eat", ...food],
  ],
  [
    /^(?:tuck|slip|pop|lay|nestle|settle|lower) (.+) ((?:in|into|on|onto|under) .+)$/,
    (at, thing, place) => isHeld(at, thing) && ["put", ...thing, ...place],
  ],
  [
    /^(?:scramble|scrabble|shin|swarm|clamber) ((?:up|down|over|onto|into) ?.*)$/,
    (_at, way) => ["climb", ...way],
  ],
  [/^(.+) with (?:teeth|paw|paws|claws|mouth|nose)$/, (_at, deed) => deed.length > 1 && deed],
  [
    /^(\w+) (?:right|straight|very|really|back) ((?:in|into|through|across|over|on|onto|under|up|down|still|quiet) ?.*)$/,
    (_at, verb, rest) => !["go", "get", "turn"].includes(verb.join()) && [...verb, ...rest],
  ],
  [
    /^(\w+(?: up)? (?:on|onto)) (.+)s (?:back|shoulders)$/,
    (at, verb, who) => named(at, who).some(isAlive) && [...verb, ...who],
  ],
  [/^(?:keep|stay|hold|lie|sit) (?:still|quiet)\b/, () => ["wait"]],
  [/^(?:lick|clean|nurse|tend) (?:wound|wounds|cuts|leg)$/, () => ["groom"]],
  [/^listen (?:out )?for /, () => ["listen"]],
  [
    /^(?:drag|haul|lug|hook|scoop|fish) (.+?)(?: out\b.*| along| away)?$/,
    (at, thing) =>
      named(at, thing).length > 0 && [
        named(at, thing).some((one) => one.kind === "item" && !one.item.fixed) ? "take" : "pull",
        ...thing,
      ],
  ],
  [
    /^(?:fit|slot|attach|connect|fix|plug|screw|hook|jam) (.+) (?:on|onto|in|into|to) (.+)$/,
    (at, thing, other) => isHeld(at, thing) && ["use", ...thing, "on", ...other],
  ],
  [
    /^(\w+) (?:paw|paws|tail|claw|claws) (?:at|to|towards|in front of) (.+)$/,
    (_at, verb, thing) => [...verb, "at", ...thing],
  ],
  [/^(?:see|check|find out) (?:whats|what is) (.+)$/, (_at, rest) => ["whats", ...rest]],
  [
    /^(?:is|are) there .*\b(in|inside|under|behind) (.+)$/,
    (at, place, thing) => named(at, thing).length > 0 && ["look", ...place, ...thing],
  ],
  [/^(?:is|are) there (?:any|anything|anyone|anybody|anywhere|somewhere)\b/, () => ["look"]],
  [
    /^(?:try|explore|investigate) (.+)$/,
    (at, place) =>
      named(at, place).length === 0 && leadsSomewhere(at, place) && ["go", "to", ...place],
  ],
  [
    /^take (.+) (north|south|east|west|northeast|northwest|southeast|southwest)$/,
    (at, by, way) => named(at, by).every(({ kind }) => kind === "scenery") && ["go", ...way],
  ],
  [
    /^come(?: on| out| here| along)+ (\w+)/,
    (at, who) =>
      named(at, who).some(({ kind, proper }) => kind === "item" && proper) && [
        "talk",
        "to",
        ...who,
      ],
  ],
  [
    /^go (?:and )?(?:see|visit|find|look at|explore|investigate) (.+)$/,
    (at, place) =>
      named(at, place).every(({ kind }) => kind === "scenery") && ["go", "to", ...place],
  ],
  [
    new RegExp(
      `^(?:${HURRYING})(?: back| right| straight| down)?(?: in)? (?:in|into|inside|under|underneath|beneath|behind|among) (.+)$`,
    ),
    (at, place) => {
      const cover = coverHere(at);
      return cover && place.some((word) => isCalled(cover, [word])) && ["hide"];
    },
  ],
  [
    /^(?:carry|keep|press|push|move) on(?: going| walking| heading)? (.+)$/,
    (at, way) => ((directionOf(way[0] ?? "") ?? leadsSomewhere(at, way)) ? ["go", ...way] : false),
  ],
  [
    /^(?:keep|continue|start)(?: on)? (?:going|walking|heading|running|moving) (.+)$/,
    (_at, way) => ["go", ...way],
  ],
  [/^(?:keep|continue|carry)(?: on)? (?:hiding|waiting|hidden|quiet)\b/, () => ["wait"]],
  [/^(?:keep|continue|carry)(?: on)? following (.+)$/, (_at, what) => ["follow", ...what]],
  [/^make (?:dash|run|break|beeline) for (.+)$/, (_at, place) => ["go", "to", ...place]],
  [
    /^(?:go|get|head)(?: back)? (?:inside|indoors)$/,
    (at) =>
      !leadsSomewhere(at, ["in"]) && findWay(at, ["go", "house"])?.length === 1 && ["go", "house"],
  ],
  [/^see (?:who|what) (?:it is|happens|comes)$/, () => ["look"]],
  [/^(?:which way|where) did .+ go$/, () => ["sniff"]],
  [/^(?:wipe|rub|dry) (?:paw|paws|feet) on (.+)$/, (_at, thing) => ["knead", ...thing]],
  [/^(?:make|find) way (.+)$/, (_at, way) => ["go", ...way]],
  [
    /^give (.+?)(?: good| big| little| quick| gentle| hard| proper)* (\w+)$/,
    (at, thing, verb) =>
      named(at, verb).length === 0 &&
      named(at, thing).length > 0 &&
      isVerb(verb) && [...verb, ...thing],
  ],
  [
    /^(?:have|take)(?: good| big| little| quick| proper| closer| another)* (look|peek|sniff|lick|nibble|bite|drink|listen|scratch|dig|roll|bounce|swing|jump|stretch|wash|sleep|snooze|doze|nap|rest|chat|rummage)((?: .+)?)$/,
    (_at, [verb = ""], rest) => [verb === "bite" ? "nibble" : verb, ...rest],
  ],
  [
    /^help (?:myself|yourself) to (.+)$/,
    (at, thing) => [
      named(at, thing).some((one) => actionsOf(one).some(feeds)) ? "eat" : "take",
      ...thing,
    ],
  ],
  [
    /^let (.+?) (?:have|hold|keep|borrow|eat|cuddle) (.+)$/,
    (_at, who, thing) => ["give", ...thing, "to", ...who],
  ],
  [/^(?:lend|loan) (.+)$/, (_at, rest) => ["give", ...rest]],
  [
    /^(?:bring|take|carry) (.+?) (?:with me|with you|along|in mouth|by scruff)\b/,
    (_at, thing) => ["take", ...thing],
  ],
  [
    /^(?:bring|take|carry) (.+?) ((?:back|home|up|down|upstairs|downstairs|north|south|east|west|to|into|through|inside|indoors)\b.*)$/,
    (at, thing, way) =>
      isHeld(at, thing) &&
      !named(at, way.slice(1)).some(isAlive) &&
      leadsSomewhere(at, way) && ["go", ...way],
  ],
  [
    /^(?:wash|groom|clean|bathe) (.+)$/,
    (at, thing) => named(at, thing).length > 0 && ["lick", ...thing],
  ],
  [
    /^(?:rub|bump|bonk|press|push|wipe|butt) (?:head|face|cheek|cheeks|chin|nose|myself)(?: up)? (?:on|against|into) (.+)$/,
    (_at, thing) => ["nuzzle", ...thing],
  ],
  [
    /^(?:stick|poke|put) (?:nose|head|paw) (in|into|under|behind|through) (.+)$/,
    (_at, place, thing) => ["look", ...place, ...thing],
  ],
  [
    /^(?:sniff|smell)(?: around| about| out)?(?: for .+| air\b.*| ground\b.*| floor)?$/,
    () => ["sniff"],
  ],
  [/^(?:which|where|what|can)\b.* (?:smell|scent|trail)\b/, () => ["sniff"]],
  [/^(?:what|whats|where|wheres|who|whos)\b.* (?:noise|sound)\b/, () => ["listen"]],
  [
    /^(?:call|shout|cry|meow|miaow|yowl)(?: out| loudly)*(?: for| to) (.+)$/,
    (at, who) => !named(at, who).some(isAlive) && ["meow"],
  ],
  [
    /^(\w+) (?:around|about) ((?:in|on) .+)$/,
    (_at, verb, place) => !["look", "sniff"].includes(verb.join()) && [...verb, ...place],
  ],
  [
    /^(?:curl up|lie down|settle down|sit|sit down|snuggle up|snuggle down|stay)\b.* (?:to|for) (sleep|nap|rest)\b/,
    () => ["sleep"],
  ],
];

const SPEAKING = /^(wait|stay|say|ask|tell|talk|save|restore|what|whats|who|where|how|why)$/;
const WHY = /^(so|because|while|whilst|before|until|till|hoping|without|like|where)$/;

/** Without the manner in which it is to be done, or the reason. A word of a name is neither. */
function trimmed({ world, scope }: ParseContext, sentence: string[]): string[] {
  if (SPEAKING.test(sentence[0] ?? "") || scope.named(sentence.slice(0, 1)).some(isAlive))
    return sentence;
  const isFree = (word: string, index: number) =>
    sentence[index - 1] !== "to" && !lexiconOf(world).nouns.has(word) && !scope.words.has(word);
  const isManner = (word: string) =>
    /^.{4,}ly$/.test(word) &&
    [word.slice(0, -2), word.replace(/ily$/, "y"), word.replace(/y$/, "e")].some(
      (stem) => stem !== word && isEnglish(stem),
    );

  const cut = sentence.findIndex(
    (word, index) => index > 0 && WHY.test(word) && isFree(word, index),
  );
  const kept = sentence.filter(
    (word, index) => (cut < 0 || index < cut) && !(isManner(word) && isFree(word, index)),
  );
  return kept.length > 0 ? kept : sentence;
}

/** One phrase may give another: "give the dog a wash" is "wash the dog", which is to lick it. */
export function inPlainWords(at: ParseContext, typed: string[]): string[] {
  const once = rephrased(at, typed);
  return once.join() === typed.join() ? typed : rephrased(at, once);
}

/** Something said in passing, which is no command: "that's the handle". */
export const isAside = (words: string[]): boolean =>
  /^(that|thats|this|theres|oh|ooh|wow|phew|aha|ugh|eek|oops|hooray|yay|good|great|poor|hes|shes|im not|i think|i bet|i hope|i wonder)\b/.test(
    words.join(" "),
  ) && readingsOf(withoutManners(words)).length === 0;

function rephrased(at: ParseContext, typed: string[]): string[] {
  if (typed.length < 2 || typed.length > LONGEST) return typed;
  const sentence = trimmed(at, typed);
  at.effort.spend(2 * PHRASES.length);
  const text = sentence.join(" ");
  for (const [pattern, plainer] of PHRASES) {
    const parts = pattern
      .exec(text)
      ?.slice(1)
      .map((part) => part.split(" ").filter(Boolean));
    const plain = parts && plainer(at, ...parts);
    if (plain) return plain;
  }
  return sentence;
}

/** It only leads up to the command after its "and". Going up or down is one only before something that is here. */
export function isPreamble(at: ParseContext, first: string[], next: string[]): boolean {
  const text = first.join(" ");
  if (isAside(first)) return true;
  if (
    /^(go|go over|walk over|walk up|run over|stop|turn round|turn around|reach up|reach out|lean over|crouch|crouch down|sit|sit down|stand up|get up|be brave)$/.test(
      text,
    )
  )
    return true;
  if (/^(curl up|lie down|lay down|settle|snuggle down)\b/.test(text))
    return readingsOf(next)[0]?.intent === "sleep";
  return /^(jump|hop|leap|spring|climb) up$/.test(text) && named(at, next.slice(-1)).length > 0;
}
