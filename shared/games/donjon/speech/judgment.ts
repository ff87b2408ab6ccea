import { z } from "zod";
import { maxBy, sumBy } from "../../../engine/numbers.ts";
import { SUBJECTS, VERBS } from "../content/echoes.ts";
import { FORM_IDS } from "../content/forms.ts";
import { KIND_IDS } from "../content/kinds.ts";
import { THING_IDS } from "../content/things.ts";
import { SPEECH_ACTS, type SpeechAct } from "../content/speech-acts.ts";

export const Act = z.enum(SPEECH_ACTS);

export const INTENTS = [
  "greeting",
  "farewell",
  "thanks",
  "apology",
  "yes",
  "no",
  "unsure",
  "ask_name",
  "ask_self",
  "ask_boss",
  "ask_wants",
  "ask_way",
  "ask_treasure",
  "ask_danger",
  "ask_more",
  "pay",
  "demand",
  "deny",
  "vow",
  "bluff",
  "order",
  "none",
] as const;
export const Intent = z.enum(INTENTS);
export type Intent = z.infer<typeof Intent>;

export const DEEDS = ["kill", "talk to", "give gold to", "run from", "befriend"] as const;

export const Oath = z.object({
  will: z.boolean(),
  deed: z.enum(DEEDS),
  whom: z.enum([...KIND_IDS, "anyone"]),
});
export type Oath = z.infer<typeof Oath>;

const Probability = z.number().min(0).max(1);

export const Leaning = z.object({
  target: z.string().optional().describe("The name of whom it now wants to hit."),
  join: Probability.describe("Whether it wants to come along."),
});
export type Leaning = z.infer<typeof Leaning>;

/** What is heard in a whole line, or in one half of it. */
export const Clause = z.object({
  top: Act,
  heard: z.record(Act, Probability).describe("They add up to 1."),
  intent: Intent,
  certainty: Probability.describe("The probability of that intent."),
  question: z
    .enum(["open", "yes-no"])
    .optional()
    .describe("It is worded as a question, with or without the mark."),
});
export type Clause = z.infer<typeof Clause>;

export const Judgment = Clause.extend({
  by: z.enum(["built-in", "jev"]),
  amount: z.int().optional().describe("The number that it names, in digits or in words."),
  share: z.int().optional().describe("The share that it names, in parts of a hundred."),
  oath: Oath.optional().describe("The vow that its words would make, if the game has one."),
  parts: z.array(Clause).optional().describe("Its two halves, if it says two things."),
  senseless: z.boolean().optional().describe("It is noise, or is not English."),
  named: z.int().optional().describe("In a game: the id of whom it calls by name."),
  answer: z.int().optional().describe("In a game: which answer to the open question it gives."),
  subjects: z
    .array(z.string())
    .optional()
    .describe("In a game: what it is about that the hearer can talk of, likeliest first."),
  mentions: z.array(z.string()).optional().describe("In a game: all that it touches on."),
  personal: z
    .boolean()
    .optional()
    .describe("In a game: it is about those present, or what was just said."),
  form: z.enum(FORM_IDS).optional().describe("In a game: its shape, whatever it is about."),
  thing: z
    .enum(THING_IDS)
    .optional()
    .describe("In a game: a thing of the party's that it offers, and the hearer wants."),
  echo: z
    .object({
      yes: z.boolean(),
      subject: z.enum(SUBJECTS).optional(),
      verb: z.enum(VERBS).optional(),
    })
    .optional()
    .describe(
      "In a game: the short answer to a yes-or-no question about the hearer's own affairs.",
    ),
  sayings: z
    .array(z.object({ id: z.string(), likeness: Probability }))
    .optional()
    .describe("The common sayings that it is like, likest first. In a game: only one that fits."),
  loose: z
    .boolean()
    .optional()
    .describe("In a game: it asks about something that its likeliest subject does not cover."),
  followUp: z
    .object({
      line: z.int().describe("The fingerprint of the hearer's line."),
      reply: z.int().describe("Which of its replies fits."),
      sure: z.boolean().describe("It fits better than any other reading."),
    })
    .optional()
    .describe("In a game: it takes up something that the hearer has said."),
  leanings: z.array(Leaning).optional().describe("From Jev, for each monster in a fight."),
}).meta({ title: "Judgment" });
export type Judgment = z.infer<typeof Judgment>;

/** Where a line is spoken. */
export interface SpeechScene {
  speaker: string;
  /** Who will answer: the one that the line names, or else the one that is faced. */
  addressed: string;
  party: { name: string; health: string }[];
  monsters: {
    name: string;
    kind: string;
    temper: string;
    mood: string;
    health: string;
    wants: string;
    grievance: string;
  }[];
  /** The last few lines of the talk, oldest first. */
  recent: string[];
  /** What the one addressed has asked, and the answers that it expects. */
  question?: { text: string; answers: string[] };
  /** What the one addressed can talk about: a few words on each, by its id. */
  subjects: Record<string, string>;
}

const PLACES = 10_000;

/** A judgment of the acts alone, from weights of any size. It has no intent. */
export function judgmentOf(weightOf: (act: SpeechAct) => number, by: Judgment["by"]): Judgment {
  return { ...actsOf(weightOf), intent: "none", certainty: 1, by };
}

/** A clause that is surely this act, and has no intent. */
export function plainly(top: SpeechAct): Clause {
  return { ...actsOf((act) => Number(act === top)), intent: "none", certainty: 1 };
}

/** Makes weights of any size into probabilities of four places that add up to 1. */
export function actsOf(weightOf: (act: SpeechAct) => number): Pick<Clause, "top" | "heard"> {
  const total = sumBy(SPEECH_ACTS, weightOf);
  const top = maxBy(SPEECH_ACTS, weightOf);

  const share = (act: SpeechAct) => Math.floor((PLACES * weightOf(act)) / total);
  const spare = PLACES - sumBy(SPEECH_ACTS, share);
  const heard = SPEECH_ACTS.map((act) => [act, (share(act) + (act === top ? spare : 0)) / PLACES]);
  return { top, heard: Clause.shape.heard.parse(Object.fromEntries(heard)) };
}

/** The heaviest intent, and its part of all the weight. */
export function intentOf(
  weightOf: (intent: Intent) => number,
): Pick<Clause, "intent" | "certainty"> {
  const total = sumBy(INTENTS, weightOf);
  const intent = maxBy(INTENTS, weightOf);
  return { intent, certainty: Math.round((PLACES * weightOf(intent)) / total) / PLACES };
}
