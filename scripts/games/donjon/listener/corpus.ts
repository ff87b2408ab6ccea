import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { SPEECH_ACTS, SpeechAct } from "../../../../shared/games/donjon/speech/judgment.ts";

export interface Line {
  act: SpeechAct;
  text: string;
}

const rowsOf = (path: string): string[] =>
  readFileSync(new URL(path, import.meta.url), "utf8")
    .split(/\r?\n/)
    .filter(Boolean);

export function trainingLines(): Line[] {
  return SPEECH_ACTS.flatMap((act) => rowsOf(`lines/${act}.txt`).map((text) => ({ act, text })));
}

/** Choices are made on `tuning`. The others are only ever reported. */
export const EVALUATION_SETS = ["tuning", "final", "short"] as const;

export function evaluationLines(set: (typeof EVALUATION_SETS)[number]): Line[] {
  return rowsOf(`evaluation/${set}.tsv`)
    .slice(1)
    .map((row) => row.split("\t"))
    .map(([act, text = ""]) => ({ act: SpeechAct.parse(act), text }));
}

export function hashOf(lines: Line[]): string {
  return createHash("sha256").update(JSON.stringify(lines)).digest("hex");
}
