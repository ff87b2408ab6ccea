import { PROSE_SEARCHED } from "../content/limits.ts";
import type { Effort } from "../model/effort.ts";
import { descriptionOf, holding } from "../model/facts.ts";
import {
  carried,
  charactersInSight,
  detailsInSight,
  isDark,
  itemsInSight,
  roomOf,
} from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import type { Thing } from "../model/things.ts";
import { wordsOf } from "../language/tokens.ts";
import { isSameNoun } from "../language/plurals.ts";

/** Words that a description may hold without mentioning anything. */
const GLUE = new Set(
  "and but you are is it was has have that this with for from here there not of to in on at what he she they me him them".split(
    " ",
  ),
);

/** A name that begins with one of these takes no "the". */
const POSSESSIVES = new Set(["her", "his", "its", "their", "your", "our", "my"]);

/** The things that are only mentioned in what the cat can see. */
export class Scenery {
  readonly #sentences: { text: string; said: string[] }[];
  readonly #effort: Effort;

  constructor(at: Standpoint, effort: Effort) {
    this.#effort = effort;
    let left = PROSE_SEARCHED;
    const texts: string[] = [];
    for (const prose of proseInSight(at)) {
      if (left <= 0) break;
      if (prose) texts.push(...prose.slice(0, left).split(/(?<=[.!?]) /));
      left -= prose.length;
    }
    this.#sentences = [...new Set(texts)].map((text) => {
      const said = wordsOf(text);
      effort.spend(20 + 3 * said.length);
      return { text, said };
    });
  }

  /** Its text is the first sentence that holds all of these words. */
  find(words: string[]): Thing | undefined {
    if (words.some((word) => GLUE.has(word) && word !== "of")) return undefined;
    if (words.every((word) => GLUE.has(word))) return undefined;

    const sentence = this.#sentences.find(({ said }) =>
      words.every((word) => {
        this.#effort.spend(1 + said.length / 3);
        return said.some((other) => isSameNoun(word, other));
      }),
    );
    if (!sentence) return undefined;
    const proper = POSSESSIVES.has(words[0] ?? "");
    return {
      kind: "scenery",
      name: words.join(" "),
      proper,
      aliases: [words],
      text: sentence.text,
    };
  }
}

function* proseInSight(at: Standpoint): Generator<string> {
  if (isDark(at)) return;
  const room = roomOf(at);
  const things = new Set([...itemsInSight(at), ...charactersInSight(at), ...carried(at)]);

  yield descriptionOf(at, room);
  for (const thing of things) yield descriptionOf(at, thing);
  for (const { text } of detailsInSight(at)) yield text;
  for (const { actions } of things) {
    const looks = actions.filter(({ verbs }) => verbs[0]?.intent === "examine");
    for (const { message } of holding(at, looks)) yield message;
  }
  yield `This is ${room.name}.`;
}
