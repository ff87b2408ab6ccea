import { createClassifier, type Model } from "../../../../server/games/donjon/speech/classifier.ts";
import { percent } from "../../../../shared/engine/simulation.ts";
import {
  SPEECH_ACTS,
  type Judgment,
  type SpeechAct,
} from "../../../../shared/games/donjon/speech/judgment.ts";
import type { Example } from "./perceiving.ts";

export const HOSTILE: SpeechAct[] = ["threat", "insult"];
const FRIENDLY: SpeechAct[] = [
  "kindness",
  "joke",
  "respect_strength",
  "gold_offer",
  "fair_cut",
  "patience",
  "quiet_respect",
  "flattery",
  "ask_join",
];
const BINS = 10;

export type Trial = Judgment & { act: SpeechAct };

export function trialsOf(model: Model, examples: Example[]): Trial[] {
  const classify = createClassifier(model);
  return examples.map((example) => ({ ...classify(example), act: example.act }));
}

export function accuracyOf(trials: Trial[]): number {
  return trials.filter(({ act, top }) => act === top).length / trials.length;
}

/** The share of threats and insults that were heard as something friendly. */
export function mishearingOf(trials: Trial[]): number {
  const hostile = trials.filter(({ act }) => HOSTILE.includes(act));
  return hostile.filter(({ top }) => FRIENDLY.includes(top)).length / hostile.length;
}

/** Expected calibration error: how far, on average, the top act's probability is from how often it is right. */
export function calibrationErrorOf(trials: Trial[]): number {
  const gaps = new Array<number>(BINS + 1).fill(0);
  for (const { act, top, heard } of trials) {
    const bin = Math.floor(heard[top] * BINS);
    gaps[bin] = (gaps[bin] ?? 0) + heard[top] - Number(act === top);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / trials.length;
}

export function summaryOf(trials: Trial[]): string {
  return [
    `${percent(accuracyOf(trials))} of ${trials.length} right`,
    `${percent(mishearingOf(trials))} of threats and insults heard as friendly`,
    `calibration error ${percent(calibrationErrorOf(trials))}`,
  ].join("; ");
}

/** A row for what was meant, a column for what was heard. */
export function confusionOf(trials: Trial[]): string {
  const row = (label: string, cells: string[]) =>
    label.padEnd(17) + cells.map((cell) => cell.padStart(5)).join("");
  const count = (meant: SpeechAct, heard: SpeechAct) =>
    trials.filter(({ act, top }) => act === meant && top === heard).length;
  return [
    row(
      "meant \\ heard",
      SPEECH_ACTS.map((act) => act.replace("ask_", "").slice(0, 4)),
    ),
    ...SPEECH_ACTS.map((meant) =>
      row(
        meant,
        SPEECH_ACTS.map((heard) => String(count(meant, heard) || ".")),
      ),
    ),
  ].join("\n");
}
