import { thingOf } from "../content/things.ts";
import { questionOf } from "../content/voices/index.ts";
import type { Answer } from "../content/voice.ts";
import type { Monster } from "./state.ts";
import type { Favour, Price, Terms } from "./talk.ts";
import { sentenceOf } from "./vow-words.ts";

export type Expected = Omit<Answer, "reply">;

/** Where a question is one of yes or no, this is the place of yes among its answers. */
export const YES = 0;

/** Among a line's mentions: it asks a price or haggles over one; it speaks of the terms on the table. */
export const PRICE = "price";
export const THE_TERMS = "terms";

/** What a monster is waiting to hear, whatever sort of question it has put. */
export function openQuestionOf(
  monster: Monster,
): { text: string; answers: Expected[] } | undefined {
  const { open } = monster.talk;
  switch (open?.kind) {
    case undefined:
      return undefined;
    case "question":
      return questionOf(monster, open.id);
    case "doubt":
      return { text: open.text, answers: yesOrNo("Yes, I meant it.", "No, not at all.") };
    case "vow":
      return { text: open.text, answers: yesOrNo("I swear it.", "I would rather not.") };
    case "terms":
      return { text: open.text, answers: yesOrNo(acceptanceOf(open.terms.price), "No deal.") };
  }
}

const yesOrNo = (yes: string, no: string): Expected[] => [
  { say: yes, intent: "yes" },
  { say: no, intent: "no" },
];

function acceptanceOf(price: Price): string {
  if (price.currency === "vow") return "Deal. I swear it.";
  return `Deal. ${price.currency === "share" ? "You shall have" : "Here is"} ${priceInWords(price)}.`;
}

/** The sum or the share, if it is one. */
export const figureOf = (price: Price): number | undefined =>
  "amount" in price ? price.amount : undefined;

export function priceInWords(price: Price): string {
  if (price.currency === "vow") return `the vow “${sentenceOf(price.oath)}”`;
  if (price.currency === "thing") return `the ${thingOf(price.thing).name}`;
  return price.currency === "gold" ? `${price.amount} gold` : `${price.amount}%`;
}

/** As the monster names it, and as the story does. */
export const FAVOURS: Record<Favour, [spoken: string, told: string]> = {
  pass: ["the way past", "the way past"],
  join: ["my company", "its company"],
  way: ["the way to the stairs", "the way to the stairs"],
  treasure: ["the way to some gold", "the way to some gold"],
  weakness: ["the champion's weakness", "the champion's weakness"],
  goodwill: ["my good opinion", "its goodwill"],
};

export function termsInWords({ price, favour }: Terms): string {
  const of = price.currency === "share" ? " of the loot" : "";
  return `${priceInWords(price)}${of} for ${FAVOURS[favour][1]}`;
}

/** Among a line's mentions: what its offer is for, and that it is said with a laugh. */
export const FOR = { join: "forJoining", pass: "forPassing" };
export const IN_JEST = "inJest";
export const A_GRUDGE = "aGrudge";
