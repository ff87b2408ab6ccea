import { z } from "zod";
import { SPEECH_ACTS } from "../../../../shared/games/donjon/content/speech-acts.ts";
import {
  actsOf,
  intentOf,
  INTENTS,
  plainly,
  type Clause,
} from "../../../../shared/games/donjon/speech/judgment.ts";
import { createFeaturiser, Space, type Percept } from "./features.ts";
import { meanScores, softmax, type Layer } from "./network.ts";

/** What the second head chooses among. Noise and other languages have a class of their own. */
export const SENSES = [...INTENTS, "senseless"] as const;
export type Sense = (typeof SENSES)[number];

/** Badly spelt English looks a little like noise, and deserves a hearing. */
const SURELY_SENSELESS = 0.85;

const StoredLayer = z.object({
  /** One signed byte for each weight, in base64. `step` is what a 1 is worth. */
  weights: z.string(),
  step: z.number(),
  bias: z.array(z.number()),
});
export type StoredLayer = z.infer<typeof StoredLayer>;

/** Small networks over a line's n-grams and its vector, as `npm run train` writes them. */
export const Model = Space.extend({
  /** A hash of the lines that it was trained on. */
  lines: z.string(),
  networks: z.array(z.object({ hidden: StoredLayer, acts: StoredLayer, senses: StoredLayer })),
});
export type Model = z.infer<typeof Model>;

export type Classified = Clause & { senseless?: true };

export function createClassifier(model: Model): (percept: Percept) => Classified {
  const featuresOf = createFeaturiser(model);
  const networks = model.networks.map(({ hidden, acts, senses }) => ({
    hidden: layerOf(hidden),
    acts: layerOf(acts),
    senses: layerOf(senses),
  }));

  return (percept) => {
    const scores = meanScores(featuresOf(percept), networks);
    const [acts, senses] = [softmax(scores.acts), softmax(scores.senses)];
    const chanceOf = (sense: Sense) => senses[SENSES.indexOf(sense)] ?? 0;

    const noise = chanceOf("senseless");
    if (noise > SURELY_SENSELESS) return { ...plainly("nonsense"), senseless: true };
    return {
      ...actsOf((act) => acts[SPEECH_ACTS.indexOf(act)] ?? 0),
      ...intentOf((intent) => chanceOf(intent) + (intent === "none" ? noise : 0)),
    };
  };
}

function layerOf({ weights, step, bias }: StoredLayer): Layer {
  const scaled = new Float32Array(new Int8Array(Buffer.from(weights, "base64")));
  scaled.forEach((byte, at) => (scaled[at] = byte * step));
  return { weights: scaled, bias: Float32Array.from(bias) };
}
