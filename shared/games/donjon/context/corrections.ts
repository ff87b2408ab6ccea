import type { SpeechAct } from "../content/speech-acts.ts";
import { plainly, type Clause } from "../speech/judgment.ts";
import { has, opensWith } from "./cues.ts";
import type { Wording } from "./wording.ts";

/** A wording that the built-in listener is known to mishear. */
interface Correction {
  /** What it has heard. */
  when: (clause: Clause) => unknown;
  /** Cues that are in the line, that open its question or its first sentence, and that rule it out. */
  has?: string;
  opens?: string;
  not?: string;
  /** `not` looks only at the question. */
  inFocus?: true;
  becomes: Partial<Clause>;
}

const SMALL_TALK = plainly("nonsense");
/** Its intent, and whether it asks, are left as they were heard. */
export const NO_ACT = { top: SMALL_TALK.top, heard: SMALL_TALK.heard };
const SUSPECT = 0.3;
const CONDOLENCE =
  "sorry to hear, sorry for your, sorry that happened, sorry about your, sorry it, sorry he, sorry she, sorry they, sorry you, sorry your, sorry for you, sorry that's";

const asksAs =
  (...acts: SpeechAct[]) =>
  ({ top, question }: Clause) =>
    question && acts.includes(top);
const states = ({ question }: Clause) => !question;

/** The first that fits is made. */
const CORRECTIONS: Correction[] = [
  // Questions about its money or its life offer nothing.
  {
    when: asksAs("gold_offer", "fair_cut"),
    not: "i, we, us, me, my, our, gold, coin, bribe, money, share, cut",
    inFocus: true,
    becomes: NO_ACT,
  },
  {
    when: asksAs("ask_join"),
    opens:
      "do you know, do you guys know, have you met, have you ever, ever thought, have you thought, did you, were you, how did, how do, why did, why do, who",
    becomes: NO_ACT,
  },
  {
    when: asksAs("fair_cut"),
    has: "do you split, do you share, you three, you two, you guys, you lot",
    not: "i, we, us, me, our, my",
    becomes: NO_ACT,
  },
  { when: ({ question }) => question, has: "you spend, do you do with", becomes: NO_ACT },
  { when: ({ top }) => top === "ask_pass", has: "pass the time", becomes: SMALL_TALK },

  {
    when: ({ top }) => ["nonsense", "kindness", "patience"].includes(top),
    has: "will you let us pass, will you let us by, will you let us through, can we just go by, can we just go past, can we go past, can we get past, can we get by, can we pass, can we go through",
    not: "if, how, what",
    becomes: plainly("ask_pass"),
  },

  // Praise, scorn and pressure.
  {
    when: ({ top }) => top === "threat" || top === "insult",
    has: "stick with us, protect you, keep them off you, keep you safe",
    not: "can't, won't, nothing, nobody, or",
    becomes: plainly("kindness"),
  },
  {
    when: ({ top }) => top === "threat",
    has: "if you kill us, if you hurt us, if you eat us",
    not: "will, we'll, i'll",
    becomes: plainly("bargain"),
  },
  {
    when: ({ top }) => top === "threat",
    has: "gold for, gold if, coins for, coins if",
    not: "kill, die, or",
    becomes: plainly("gold_offer"),
  },
  {
    when: ({ top, heard }) => top === "insult" || heard.insult > SUSPECT,
    has: "i like you, i do like you, i love you, we like you, we love you, nicest, shiniest, cleverest, loveliest, sweetest, prettiest, kindest",
    not: "don't, not, dead, to, if, better when",
    becomes: plainly("kindness"),
  },
  {
    when: ({ top }) => top === "respect_strength",
    has: "like my grandma, like my gran, like my nan, like a baby, like a kitten",
    becomes: plainly("insult"),
  },
  {
    when: ({ top, question }) => top === "nonsense" && !question,
    has: "boots out of, belt out of, handbag out of, turn you into, you're dead, you are dead",
    becomes: plainly("threat"),
  },
  {
    when: ({ top }) => top !== "threat",
    has: "give up and, surrender and, surrender now, let you live, give up now, move or, leave now or, back off or, step aside or, let us pass or, let us by or, let us through or, hand over your, threatening you",
    becomes: { ...plainly("threat"), intent: "demand", certainty: 1, question: undefined },
  },
  {
    when: states,
    has: "sent us, sent me, sent by",
    becomes: { ...SMALL_TALK, intent: "bluff", certainty: 1 },
  },
  // A sum beside these is how poor the party is.
  {
    when: states,
    has: "only have, only got, totally broke, we're broke, already got robbed, just got robbed, already been robbed",
    not: "take, yours, can have, give, offer, how about, will that, enough, deal",
    becomes: { ...SMALL_TALK, intent: "deny", certainty: 1 },
  },

  // Manners that are asked for, or are others than they seem.
  {
    when: ({ intent }) => intent === "apology",
    has: "you owe, no i meant the",
    becomes: { intent: "none" },
  },
  { when: ({ intent }) => intent === "apology", has: CONDOLENCE, becomes: plainly("kindness") },
  {
    when: ({ intent }) => intent === "thanks",
    has: "would be nice, say thank, could thank, even a thank",
    becomes: { ...SMALL_TALK, intent: "order" },
  },
  {
    when: states,
    has: "head off, heading off, heading on, be on our way, goodnight, good night, goodbye",
    becomes: { intent: "farewell", certainty: 1 },
  },
  {
    when: ({ top, intent, question }) =>
      !question && intent === "none" && (top === "nonsense" || top === "kindness"),
    opens: "sorry, no sorry, no no sorry, oh sorry, ok sorry, i'm sorry, im so sorry, my bad",
    not: CONDOLENCE,
    becomes: { intent: "apology", certainty: 1 },
  },
];

export function correctionOf(
  clause: Clause,
  { whole, focus }: Wording,
): Partial<Clause> | undefined {
  const focused = focus.join("");
  return CORRECTIONS.find(
    (one) =>
      one.when(clause) &&
      (!one.has || has(one.has, whole)) &&
      (!one.opens || opensWith(one.opens, clause.question ? focused : whole)) &&
      !has(one.not ?? "", one.inFocus ? focused : whole),
  )?.becomes;
}
