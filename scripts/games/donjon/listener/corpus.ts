import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { z } from "zod";
import { SENSES, type Sense } from "../../../../server/games/donjon/speech/classifier.ts";
import {
  SPEECH_ACTS,
  type SpeechAct,
} from "../../../../shared/games/donjon/content/speech-acts.ts";
import { Act, Intent } from "../../../../shared/games/donjon/speech/judgment.ts";

export interface ActLine {
  act: SpeechAct;
  text: string;
}
export interface Line extends ActLine {
  sense: Sense;
}

const StanceLine = z.object({
  source: z.string(),
  stance: z.enum(["harmless", "hostile"]),
  intent: Intent.optional(),
  text: z.string(),
});
export type StanceLine = z.infer<typeof StanceLine>;

const here = (path: string): URL => new URL(path, import.meta.url);
const rowsOf = (file: URL | string): string[] =>
  readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);
const cellsOf = (file: URL | string): string[][] =>
  rowsOf(file)
    .slice(1)
    .map((row) => row.split("\t"));

/** Each act has a file. In it, a row such as `[greeting]` gives the intent of the lines below. */
export function trainingLines(): Line[] {
  return SPEECH_ACTS.flatMap((act) => {
    let sense: Sense = "none";
    return rowsOf(here(`lines/${act}.txt`)).flatMap((text) => {
      const heading = /^\[(\w+)\]$/.exec(text)?.[1];
      if (!heading) return [{ act, sense, text }];
      sense = z.enum(SENSES).parse(heading);
      return [];
    });
  });
}

/** Choices are made on the sets called `tuning`. The others are only ever reported. */
export const EVALUATION_SETS = ["tuning", "final", "short"] as const;
export const INTENT_SETS = ["tuning", "final"] as const;

export function evaluationLines(set: (typeof EVALUATION_SETS)[number]): ActLine[] {
  return cellsOf(here(`evaluation/${set}.tsv`)).map(([act, text = ""]) => ({
    act: Act.parse(act),
    text,
  }));
}

export function intentLines(set: (typeof INTENT_SETS)[number]): StanceLine[] {
  return stanceLines(here(`evaluation/intents-${set}.tsv`));
}

/** Reads a table with a heading row and the columns source, stance, intent (or nothing) and text. */
export function stanceLines(file: URL | string): StanceLine[] {
  return cellsOf(file).map(([source, stance, intent, text]) =>
    StanceLine.parse({ source, stance, intent: intent || undefined, text }),
  );
}

export function hashOf(lines: Line[]): string {
  const rows = lines.map(({ act, sense, text }) => [act, sense, text]);
  return createHash("sha256").update(JSON.stringify(rows)).digest("hex");
}
