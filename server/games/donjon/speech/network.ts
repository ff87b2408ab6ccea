import type { Features } from "./features.ts";

/** A row of `weights` for each input, and a column for each output. */
export interface Layer {
  weights: Float32Array;
  bias: Float32Array;
}

export const HEADS = ["acts", "senses"] as const;
export type Head = (typeof HEADS)[number];
/** One hidden layer, which both heads read. */
export type Network = Record<"hidden" | Head, Layer>;

/** Each head's scores, averaged over networks that were trained apart and so make different mistakes. */
export function meanScores(features: Features, networks: Network[]): Record<Head, Float64Array> {
  const awake = networks.map((one) => ({ ...one, units: activeUnits(features, one.hidden) }));
  const meanOf = (head: Head) =>
    awake
      .map((network) => scoresOf(network.units, network[head]))
      .reduce((sums, scores) => sums.map((sum, at) => sum + (scores[at] ?? 0)))
      .map((sum) => sum / networks.length);
  return { acts: meanOf("acts"), senses: meanOf("senses") };
}

/** The hidden units that are not zero: a rectified layer over a line's features. */
export function activeUnits(features: Features, layer: Layer): Features {
  const active: Features = { ids: [], values: [] };
  for (const [unit, value] of scoresOf(features, layer).entries()) {
    if (value <= 0) continue;
    active.ids.push(unit);
    active.values.push(value);
  }
  return active;
}

export function scoresOf({ ids, values }: Features, { weights, bias }: Layer): Float64Array {
  const scores = Float64Array.from(bias);
  const width = scores.length;
  for (let at = 0; at < ids.length; at++) {
    const row = (ids[at] ?? 0) * width;
    const value = values[at] ?? 0;
    for (let column = 0; column < width; column++) {
      scores[column] = (scores[column] ?? 0) + (weights[row + column] ?? 0) * value;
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
