import { stemmer } from "stemmer";
import { sumBy } from "../../../engine/numbers.ts";
import type { Cues } from "../content/voice.ts";

/** These come between the words of a phrase and change nothing. */
const EMPHASIS = new Set(["actually", "totally", "literally", "honestly", "truly", "even"]);

/** A line's words as stems, with a space before and after each, so that a cue is found only whole. */
export function stemsOf(text: string): string {
  const words =
    text
      .toLowerCase()
      .replace(/(?<=\b(?:could|would|do|you|i|we) )really /g, "")
      .replace(/\b(?:ha){3,}h?\b/g, "haha")
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return ` ${words
    .filter((word) => !EMPHASIS.has(word))
    .map(stem)
    .join(" ")} `;
}

/** The letters in the cues that are found. A phrase or a long word says more than a short word. */
export const weightOf = (cues: Cues, stems: string): number =>
  sumBy(phrasesIn(cues, stems), (phrase) => phrase.length);

export const phrasesIn = (cues: Cues, stems: string): string[] =>
  phrasesOf(cues).filter((phrase) => stems.includes(phrase));

export const has = (cues: Cues, stems: string): boolean => weightOf(cues, stems) > 0;

export const endsWith = (cues: Cues, stems: string): boolean =>
  phrasesOf(cues).some((phrase) => stems.endsWith(phrase));

export const opensWith = (cues: Cues, stems: string): boolean =>
  phrasesOf(cues).some((phrase) => stems.startsWith(phrase));

/** Only the game's own cues are kept here, never a player's words. */
const PHRASES = new Map<Cues, string[]>();

function phrasesOf(cues: Cues): string[] {
  const phrases = PHRASES.get(cues) ?? [...new Set(cues.split(",").filter(Boolean).map(stemsOf))];
  PHRASES.set(cues, phrases);
  return phrases;
}

/** Doubled letters go, because snake people draw theirs out, and players copy them. "Good" is not "god". */
const stem = (word: string): string =>
  stemmer(word.replace(/(\D)\1{2,}/g, "$1")).replace(/([^oe\d])\1/g, "$1");
