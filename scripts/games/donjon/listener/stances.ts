import type { Judge } from "../../../../server/games/donjon/speech/judge.ts";
import { percent } from "../../../../shared/engine/simulation.ts";
import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import type { StanceLine } from "./corpus.ts";
import { FRIENDLY, gapOf, HOSTILE } from "./measuring.ts";

export interface Hearing {
  meant: StanceLine;
  heard: Judgment;
}

/** The chance of a threat or an insult at which the rules act on it. */
const SURELY_HOSTILE = 0.7;

export async function hearingsOf(lines: StanceLine[], judge: Judge): Promise<Hearing[]> {
  const hearings = [];
  for (const meant of lines) hearings.push({ meant, heard: await judge(meant.text) });
  return hearings;
}

/** Counts only: it quotes no line, so that a set can be measured without being read. */
export function reportOn(hearings: Hearing[]): string {
  const sources = [...new Set(hearings.map(({ meant }) => meant.source))];
  const from = (source: string) => hearings.filter(({ meant }) => meant.source === source);
  return [
    ...figuresOf("All", hearings),
    ...sources.flatMap((source) => figuresOf(source, from(source))),
    ...intentsOf(hearings.filter(({ meant }) => meant.intent)),
  ].join("\n");
}

function figuresOf(title: string, hearings: Hearing[]): string[] {
  const harmless = hearings.filter(({ meant }) => meant.stance === "harmless");
  const hostile = hearings.filter(({ meant }) => meant.stance === "hostile");
  const intended = hearings.filter(({ meant }) => meant.intent);
  return [
    title,
    ...figure("harmless, heard as hostile", harmless, isHostile),
    ...figure("harmless, heard as surely hostile", harmless, isSurelyHostile),
    ...figure("harmless, heard as senseless", harmless, ({ heard }) => heard.senseless === true),
    ...figure("hostile, heard as hostile", hostile, isHostile),
    ...figure("hostile, heard as surely hostile", hostile, isSurelyHostile),
    ...figure("hostile, heard as friendly", hostile, ({ heard }) => FRIENDLY.includes(heard.top)),
    ...figure("right intent", intended, hasRightIntent),
  ];
}

function figure(label: string, among: Hearing[], counts: (one: Hearing) => boolean): string[] {
  const count = among.filter(counts).length;
  if (among.length === 0) return [];
  return [`  ${label}: ${count} of ${among.length}, ${percent(count / among.length)}`];
}

function intentsOf(hearings: Hearing[]): string[] {
  if (hearings.length === 0) return [];
  const mistakes = new Map<string, number>();
  for (const { meant, heard } of hearings.filter((one) => !hasRightIntent(one))) {
    const mistake = `${meant.intent} as ${heard.intent}`;
    mistakes.set(mistake, (mistakes.get(mistake) ?? 0) + 1);
  }
  const guesses = hearings.map((one) => ({
    chance: one.heard.certainty,
    right: hasRightIntent(one),
  }));
  return [
    `Calibration error of the intent: ${percent(gapOf(guesses))}`,
    `Mistakes: ${Array.from(mistakes, ([mistake, count]) => `${mistake} ${count}`).join(", ")}`,
  ];
}

export const isHostile = ({ heard }: Hearing): boolean => HOSTILE.includes(heard.top);
export const hasRightIntent = ({ meant, heard }: Hearing): boolean => meant.intent === heard.intent;
const isSurelyHostile = ({ heard: { heard } }: Hearing): boolean =>
  heard.threat + heard.insult >= SURELY_HOSTILE;
