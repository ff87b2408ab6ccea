import {
  SENSES,
  type Model,
  type StoredLayer,
} from "../../../../server/games/donjon/speech/classifier.ts";
import { createFeaturiser, type Space } from "../../../../server/games/donjon/speech/features.ts";
import * as Net from "../../../../server/games/donjon/speech/network.ts";
import { SPEECH_ACTS } from "../../../../shared/games/donjon/content/speech-acts.ts";
import { hashOf } from "./corpus.ts";
import { descend, type Row } from "./descent.ts";
import type { Example } from "./perceiving.ts";
import { ramblesOf } from "./rambles.ts";

/** One network for each. */
const SEEDS = ["left", "right"];
const FEWEST_LINES_A_GRAM = 3;
/** About how long a line's vector is made. Its words and its characters each have a length of 1. */
const VECTOR_LENGTH = 1.5;
const HELD_OUT = 8;
/**
 * Added to a class's score. Most training lines have no intent, but most lines in a talk have one.
 * In doubt, chatter is the safest act to hear, and a friendly one the worst.
 */
const LEANINGS: Partial<Record<string, number>> = {
  none: -0.7,
  nonsense: 1.1,
  threat: 0.45,
  insult: 0.45,
};

/** The same examples give the same model, byte for byte. Calibrating it doubles the time. */
export function fit(examples: Example[], { calibrated = true } = {}): Model {
  const space = spaceOf(examples);
  const featuresOf = createFeaturiser(space);
  const inputs = { grams: space.grams.length, vector: space.centre.length };
  const rowOf = (example: Example): Row => ({
    ...featuresOf(example),
    acts: SPEECH_ACTS.indexOf(example.act),
    senses: SENSES.indexOf(example.sense),
  });
  const trainOn = (some: Example[]) => {
    const rows = [...some, ...ramblesOf(some)].map(rowOf);
    return SEEDS.map((seed) => descend(rows, inputs, seed));
  };

  const sharpness = { acts: 1, senses: 1 };
  if (calibrated) {
    const trial = trainOn(examples.filter((_one, at) => at % HELD_OUT !== 0));
    const unseen = examples.filter((_one, at) => at % HELD_OUT === 0).map(rowOf);
    for (const head of Net.HEADS) sharpness[head] = sharpnessOf(trial, head, unseen);
  }

  const networks = trainOn(examples).map(({ hidden, acts, senses }) => ({
    hidden: stored(hidden),
    acts: stored(adjusted(acts, SPEECH_ACTS, sharpness.acts)),
    senses: stored(adjusted(senses, SENSES, sharpness.senses)),
  }));
  return { lines: hashOf(examples), ...space, networks };
}

function adjusted(head: Net.Layer, classes: readonly string[], sharpness: number): Net.Layer {
  return {
    weights: head.weights.map((weight) => weight * sharpness),
    bias: head.bias.map((bias, at) => bias * sharpness + (LEANINGS[classes[at] ?? ""] ?? 0)),
  };
}

function spaceOf(examples: Example[]): Space {
  const linesWith = new Map<string, number>();
  for (const gram of examples.flatMap(({ grams }) =>
    grams.flatMap((counts) => [...counts.keys()]),
  )) {
    linesWith.set(gram, (linesWith.get(gram) ?? 0) + 1);
  }
  const isWord = (gram: string) => /^w ~?\p{L}+$/u.test(gram);
  const kept = [...linesWith].filter(
    ([gram, lines]) => lines >= FEWEST_LINES_A_GRAM || isWord(gram),
  );

  const width = examples[0]?.vector.length ?? 0;
  const columns = Array.from({ length: width }, (_column, at) =>
    examples.map(({ vector }) => vector[at] ?? 0),
  );
  const spreadOf = (column: number[], middle = mean(column)) =>
    Math.sqrt(mean(column.map((value) => (value - middle) ** 2)));

  return {
    grams: kept.map(([gram]) => gram),
    rarity: kept.map(([, lines]) => rounded(1 + Math.log(examples.length / lines), 3)),
    centre: columns.map((column) => rounded(mean(column))),
    scale: columns.map((column) => rounded(VECTOR_LENGTH / (spreadOf(column) * Math.sqrt(width)))),
  };
}

/** Temperature scaling: what to multiply a head's scores by, so that they are true of unseen lines. */
function sharpnessOf(networks: Net.Network[], head: Net.Head, unseen: Row[]): number {
  const scored = unseen.map((row) => ({
    label: row[head],
    scores: Net.meanScores(row, networks)[head],
  }));

  const surprise = (sharpness: number) =>
    mean(
      scored.map(
        ({ label, scores }) =>
          -Math.log(Net.softmax(scores.map((score) => score * sharpness))[label] ?? 0),
      ),
    );
  const tries = Array.from({ length: 30 }, (_try, at) => 0.3 + at * 0.05);
  return tries.reduce((best, next) => (surprise(next) < surprise(best) ? next : best));
}

function stored({ weights, bias }: Net.Layer): StoredLayer {
  const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const bytes = new Int8Array(weights.map((weight) => Math.round(weight / step)));
  return {
    weights: Buffer.from(bytes.buffer).toString("base64"),
    step: rounded(step),
    bias: Array.from(bias, (value) => rounded(value)),
  };
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const rounded = (value: number, digits = 5): number => Number(value.toPrecision(digits));
