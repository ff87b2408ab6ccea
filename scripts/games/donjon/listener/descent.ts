import { SENSES } from "../../../../server/games/donjon/speech/classifier.ts";
import type { Features } from "../../../../server/games/donjon/speech/features.ts";
import * as Net from "../../../../server/games/donjon/speech/network.ts";
import { seededDice, shuffled, type Dice } from "../../../../shared/engine/dice.ts";
import { SPEECH_ACTS } from "../../../../shared/games/donjon/content/speech-acts.ts";

const UNITS = 52;
const EPOCHS = 20;
const FIRST_RATE = 0.12;
/** Every line moves the heads and the biases, so they take smaller steps than one n-gram's weights. */
const PACE = { head: 0.1, bias: 0.01 };
/** At each step these shares of the features and the units are hidden, so that no one word is leant on. */
const DROPOUT = { features: 0.55, units: 0.08 };
/** A line whose every probability is this near the truth teaches nothing. */
const LEARNT = 0.002;

/** A line's features, and the right class for each head. */
export type Row = Features & Record<Net.Head, number>;

/** Stochastic gradient descent on both heads' cross-entropy, with a rate that falls to nothing. */
export function descend(
  rows: Row[],
  inputs: { grams: number; vector: number },
  seed: string,
): Net.Network {
  const dice = seededDice(seed);
  const network = {
    hidden: randomLayer(inputs.grams + inputs.vector, UNITS, dice, inputs.grams),
    acts: randomLayer(UNITS, SPEECH_ACTS.length, dice),
    senses: randomLayer(UNITS, SENSES.length, dice),
  };
  const thinFeatures = createThinner(DROPOUT.features, dice);
  const thinUnits = createThinner(DROPOUT.units, dice);
  const lessons = Array.from({ length: EPOCHS }, () => shuffled(rows, dice)).flat();

  for (const [step, row] of lessons.entries()) {
    const rate = FIRST_RATE * (1 - step / lessons.length);
    const features = thinFeatures(row);
    const units = thinUnits(Net.activeUnits(features, network.hidden));

    const misses = Net.HEADS.map((head) => {
      const shares = Net.softmax(Net.scoresOf(units, network[head]));
      const errors = shares.map((share, label) => Number(label === row[head]) - share);
      return { layer: network[head], errors };
    });
    if (misses.every(({ errors }) => Math.max(...errors) < LEARNT)) continue;

    const blame = new Float64Array(UNITS);
    for (const { layer, errors } of misses) {
      addBlame(blame, layer, units, errors);
      nudge(layer, units, errors, rate * PACE.head);
    }
    nudge(network.hidden, features, blame, rate / (1 - DROPOUT.units));
  }
  return network;
}

/** The first `blank` rows start at zero, so that a rare n-gram adds no noise. */
function randomLayer(inputs: number, outputs: number, dice: Dice, blank = 0): Net.Layer {
  const weights = new Float32Array(inputs * outputs);
  for (let at = blank * outputs; at < weights.length; at++)
    weights[at] = (dice.roll(401) - 201) / 1000;
  return { weights, bias: new Float32Array(outputs).fill(0.01) };
}

/** Passes a head's errors back to the units that were active. */
function addBlame(blame: Float64Array, layer: Net.Layer, units: Features, errors: Float64Array) {
  for (const unit of units.ids) {
    let sum = blame[unit] ?? 0;
    for (let label = 0; label < errors.length; label++)
      sum += (layer.weights[unit * errors.length + label] ?? 0) * (errors[label] ?? 0);
    blame[unit] = sum;
  }
}

function nudge({ weights, bias }: Net.Layer, inputs: Features, errors: Float64Array, rate: number) {
  const width = errors.length;
  for (let at = 0; at < inputs.ids.length; at++) {
    const row = (inputs.ids[at] ?? 0) * width;
    const push = rate * (inputs.values[at] ?? 0);
    for (let column = 0; column < width; column++)
      weights[row + column] = (weights[row + column] ?? 0) + push * (errors[column] ?? 0);
  }
  errors.forEach((error, at) => (bias[at] = (bias[at] ?? 0) + rate * PACE.bias * error));
}

/** A roll for each feature would be most of the training's time, so each step reads a stretch of one long mask. */
function createThinner(share: number, dice: Dice): (features: Features) => Features {
  const mask = Uint8Array.from({ length: 2 ** 16 }, () => Number(dice.roll(100) > share * 100));

  return ({ ids, values }) => {
    const start = dice.roll(mask.length);
    const shown: Features = { ids: [], values: [] };
    for (let at = 0; at < ids.length; at++) {
      if (!mask[(start + at) % mask.length]) continue;
      shown.ids.push(ids[at] ?? 0);
      shown.values.push((values[at] ?? 0) / (1 - share));
    }
    return shown;
  };
}
