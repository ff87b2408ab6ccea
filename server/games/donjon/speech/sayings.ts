import { readFileSync } from "node:fs";
import { z } from "zod";
import { LIKENESS } from "../../../../shared/games/donjon/content/numbers.ts";
import { examplesOf, SAYINGS } from "../../../../shared/games/donjon/content/sayings.ts";
import { contentOf } from "../../../../shared/games/donjon/context/wording.ts";
import { stemsOf } from "../../../../shared/games/donjon/context/cues.ts";
import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import type { Space } from "./features.ts";
import { tidied } from "./grams.ts";
import { withoutMonsterNames } from "./names.ts";

export const SAYINGS_FILE = new URL("sayings.model", import.meta.url);

/** By example: its direction, one signed byte for each number, in base64. `npm run train:sayings` writes it. */
const Stored = z.record(z.string(), z.string());

/** How much of a likeness is the meaning's. The rest is the words'. */
const MEANING = 0.7;
const MOST = 4;

export const EXAMPLES = Object.entries(SAYINGS).flatMap(([id, saying]) =>
  examplesOf(saying).map((example) => ({ id, text: tidied(withoutMonsterNames(example)) })),
);

/** A sentence's vector with what all sentences share taken off, at length 1. */
export function directionOf(vector: ArrayLike<number>, { centre, scale }: Space): Float32Array {
  const centred = Float32Array.from(
    centre,
    (mid, at) => ((vector[at] ?? 0) - mid) * (scale[at] ?? 0),
  );
  const length = Math.hypot(...centred) || 1;
  return centred.map((value) => value / length);
}

export const readSayings = () => Stored.parse(JSON.parse(readFileSync(SAYINGS_FILE, "utf8")));

/** Gives the sayings that a line is most like: by its nearest example, in meaning and in words. */
export function createSayingFinder(space: Space, stored = readSayings()) {
  const examples = EXAMPLES.map(({ id, text }) => {
    const bytes = new Int8Array(Buffer.from(stored[text] ?? "", "base64"));
    return { id, words: wordsOf(text), bytes, length: Math.hypot(...bytes) || 1 };
  });

  return (text: string, vector: ArrayLike<number>): NonNullable<Judgment["sayings"]> => {
    const [direction, words] = [directionOf(vector, space), wordsOf(text)];
    const best = new Map<string, number>();
    for (const { id, bytes, length, words: others } of examples) {
      let product = 0;
      for (let at = 0; at < bytes.length; at++) product += (bytes[at] ?? 0) * (direction[at] ?? 0);
      const likeness = (MEANING * product) / length + (1 - MEANING) * overlap(words, others);
      if (likeness >= Math.max(LIKENESS.faint, best.get(id) ?? 0)) best.set(id, likeness);
    }
    return Array.from(best, ([id, likeness]) => ({
      id,
      likeness: Math.min(1, Number(likeness.toFixed(3))),
    }))
      .sort((one, other) => other.likeness - one.likeness)
      .slice(0, MOST);
  };
}

/** Each stem with its weight. One that is about something counts for three that are not. */
function wordsOf(text: string): Map<string, number> {
  const stems = stemsOf(text).trim();
  const content = contentOf(stems);
  return new Map(stems.split(" ").map((stem) => [stem, content.includes(stem) ? 3 : 1]));
}

function overlap(one: Map<string, number>, other: Map<string, number>): number {
  let [shared, all] = [0, 0];
  for (const [stem, weight] of one) {
    all += weight;
    if (other.has(stem)) shared += 2 * weight;
  }
  for (const weight of other.values()) all += weight;
  return shared / all;
}
