import { z } from "zod";
import type { Grams } from "./grams.ts";

/** The features that a model knows. */
export const Space = z.object({
  grams: z.array(z.string()),
  /** How rare each n-gram is. */
  rarity: z.array(z.number()),
  /** For each number of a vector: what to take off it, and then multiply it by. */
  centre: z.array(z.number()),
  scale: z.array(z.number()),
});
export type Space = z.infer<typeof Space>;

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
