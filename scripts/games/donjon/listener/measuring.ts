import type { Judge } from "../../../../server/games/donjon/speech/judge.ts";
import { percent } from "../../../../shared/engine/simulation.ts";
import {
  SPEECH_ACTS,
  type SpeechAct,
} from "../../../../shared/games/donjon/content/speech-acts.ts";
import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import type { ActLine } from "./corpus.ts";

export const HOSTILE: SpeechAct[] = ["threat", "insult"];
export const FRIENDLY: SpeechAct[] = [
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

export async function trialsOf(lines: ActLine[], judge: Judge): Promise<Trial[]> {
  const trials = [];
  for (const { act, text } of lines) trials.push({ ...(await judge(text)), act });
  return trials;
}

export function accuracyOf(trials: Trial[]): number {
  return trials.filter(({ act, top }) => act === top).length / trials.length;
}

/** The share of threats and insults that were heard as something friendly. */
export function mishearingOf(trials: Trial[]): number {
  const hostile = trials.filter(({ act }) => HOSTILE.includes(act));
  return hostile.filter(({ top }) => FRIENDLY.includes(top)).length / hostile.length;
}

export function calibrationErrorOf(trials: Trial[]): number {
  return gapOf(trials.map(({ act, top, heard }) => ({ chance: heard[top], right: act === top })));
}

/** Expected calibration error: how far, on average, a guess's probability is from how often it is right. */
export function gapOf(guesses: { chance: number; right: boolean }[]): number {
  const gaps = new Array<number>(BINS + 1).fill(0);
  for (const { chance, right } of guesses) {
    const bin = Math.floor(chance * BINS);
    gaps[bin] = (gaps[bin] ?? 0) + chance - Number(right);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / guesses.length;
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
