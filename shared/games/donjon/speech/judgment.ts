import { z } from "zod";

export const SPEECH_ACTS = [
  "kindness",
  "joke",
  "respect_strength",
  "gold_offer",
  "fair_cut",
  "patience",
  "bargain",
  "quiet_respect",
  "flattery",
  "courage",
  "threat",
  "insult",
  "plea",
  "ask_pass",
  "ask_join",
  "nonsense",
] as const;
export const SpeechAct = z.enum(SPEECH_ACTS);
export type SpeechAct = z.infer<typeof SpeechAct>;

const Probability = z.number().min(0).max(1);

export const Leaning = z.object({
  target: z.string().optional().describe("The name of whom it now wants to hit."),
  join: Probability.describe("Whether it wants to come along."),
});
export type Leaning = z.infer<typeof Leaning>;

export const Judgment = z
  .object({
    top: SpeechAct,
    heard: z.record(SpeechAct, Probability).describe("They add up to 1."),
    by: z.enum(["built-in", "jev"]),
    leanings: z.array(Leaning).optional().describe("From Jev, for each monster in a fight."),
  })
  .meta({ title: "Judgment" });
export type Judgment = z.infer<typeof Judgment>;

/** Where a line is spoken. The built-in listener hears only the words. */
export interface SpeechScene {
  speaker: string;
  addressed: string;
  party: { name: string; health: string }[];
  monsters: { name: string; kind: string; temper: string; mood: string; health: string }[];
}

const PLACES = 10_000;

/** Makes weights of any size into probabilities of four places that add up to 1. */
export function judgmentOf(weightOf: (act: SpeechAct) => number, by: Judgment["by"]): Judgment {
  const total = SPEECH_ACTS.reduce((sum, act) => sum + weightOf(act), 0);
  const top = SPEECH_ACTS.reduce((best, act) => (weightOf(act) > weightOf(best) ? act : best));

  const share = (act: SpeechAct) => Math.floor((PLACES * weightOf(act)) / total);
  const spare = PLACES - SPEECH_ACTS.reduce((sum, act) => sum + share(act), 0);
  const heard = SPEECH_ACTS.map((act) => [act, (share(act) + (act === top ? spare : 0)) / PLACES]);
  return { top, heard: Object.fromEntries(heard) as Judgment["heard"], by };
}
