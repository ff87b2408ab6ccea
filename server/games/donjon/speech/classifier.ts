import { z } from "zod";
import {
  judgmentOf,
  SPEECH_ACTS,
  type Judgment,
} from "../../../../shared/games/donjon/speech/judgment.ts";
import type { Grams } from "./grams.ts";

const ACTS = SPEECH_ACTS.length;

/** A logistic regression over a line's n-grams and its vector, as `npm run train` writes it. */
export const Model = z.object({
  /** A hash of the lines that it was trained on. */
  lines: z.string(),
  grams: z.array(z.string()),
  /** How rare each n-gram is. */
  rarity: z.array(z.number()),
  /** For each number of a vector: what to take off it, and then multiply it by. */
  centre: z.array(z.number()),
  scale: z.array(z.number()),
  /** One signed byte for each feature and act, in base64. `step` is what a 1 is worth. */
  weights: z.string(),
  step: z.number(),
  bias: z.array(z.number()),
});
export type Model = z.infer<typeof Model>;

export type Space = Pick<Model, "grams" | "rarity" | "centre" | "scale">;

/** What is perceived of a line. A model uses whichever parts it was trained with. */
export interface Percept {
  grams: Grams;
  vector: ArrayLike<number>;
}

/** The features that are not zero. */
export interface Features {
  ids: number[];
  values: number[];
}

export function createClassifier(model: Model): (percept: Percept) => Judgment {
  const featuresOf = createFeaturiser(model);
  const bytes = new Int8Array(Buffer.from(model.weights, "base64"));
  const weights = Float32Array.from(bytes, (byte) => byte * model.step);

  return (percept) => {
    const shares = softmax(scoresOf(featuresOf(percept), weights, model.bias));
    return judgmentOf((act) => shares[SPEECH_ACTS.indexOf(act)] ?? 0, "built-in");
  };
}

/** TF-IDF for the n-grams, with words and characters each scaled to length 1; then the vector. */
export function createFeaturiser({ grams, rarity, centre, scale }: Space) {
  const idOf = new Map(grams.map((gram, id) => [gram, id]));

  return (percept: Percept): Features => {
    const features: Features = { ids: [], values: [] };
    for (const counts of percept.grams) {
      const known = Array.from(counts).flatMap(([gram, count]) => {
        const id = idOf.get(gram);
        return id === undefined ? [] : [{ id, value: (1 + Math.log(count)) * (rarity[id] ?? 0) }];
      });
      const length = Math.hypot(...known.map(({ value }) => value));
      features.ids.push(...known.map(({ id }) => id));
      features.values.push(...known.map(({ value }) => value / length));
    }
    for (const [at, middle] of centre.entries()) {
      features.ids.push(grams.length + at);
      features.values.push(((percept.vector[at] ?? 0) - middle) * (scale[at] ?? 0));
    }
    return features;
  };
}

export function scoresOf({ ids, values }: Features, weights: Float32Array, bias: number[]) {
  const scores = Float64Array.from(bias);
  for (let at = 0; at < ids.length; at++) {
    const [row, value] = [(ids[at] ?? 0) * ACTS, values[at] ?? 0];
    for (let act = 0; act < ACTS; act++) {
      scores[act] = (scores[act] ?? 0) + (weights[row + act] ?? 0) * value;
    }
  }
  return scores;
}

export function softmax(scores: Float64Array): Float64Array {
  const highest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - highest));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}
