import * as Classifier from "../../../../server/games/donjon/speech/classifier.ts";
import { seededDice, type Dice } from "../../../../shared/engine/dice.ts";
import { SPEECH_ACTS } from "../../../../shared/games/donjon/speech/judgment.ts";
import { hashOf } from "./corpus.ts";
import { HOSTILE } from "./measuring.ts";
import type { Example } from "./perceiving.ts";

const ACTS = SPEECH_ACTS.length;
const EPOCHS = 24;
const FIRST_RATE = 0.6;
/** At each step this share of a line's features is hidden, so that no one word is leant on. */
const DROPOUT = 0.4;
/** Added to the scores of threat and insult: to hear one as friendly is the worst mistake. */
const WARINESS = 1.3;
const FEWEST_LINES_A_GRAM = 2;
const HELD_OUT = 8;

type Row = Classifier.Features & { act: number };

/** The same examples give the same model, byte for byte. */
export function fit(examples: Example[]): Classifier.Model {
  const space = spaceOf(examples);
  const featuresOf = Classifier.createFeaturiser(space);
  const rows = examples.map((one) => ({ ...featuresOf(one), act: SPEECH_ACTS.indexOf(one.act) }));
  const size = space.grams.length + space.centre.length;

  const sharpness = calibrate(rows, size);
  const { weights, bias } = descend(rows, size);
  const step = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const bytes = Int8Array.from(weights, (weight) => Math.round(weight / step));

  return {
    lines: hashOf(examples.map(({ act, text }) => ({ act, text }))),
    ...space,
    weights: Buffer.from(bytes.buffer).toString("base64"),
    step: rounded(step * sharpness),
    bias: SPEECH_ACTS.map((act, at) =>
      rounded((bias[at] ?? 0) * sharpness + (HOSTILE.includes(act) ? WARINESS : 0)),
    ),
  };
}

function spaceOf(examples: Example[]): Classifier.Space {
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
    // So that a vector, like each kind of n-gram, has a length of about 1.
    scale: columns.map((column) => rounded(1 / (spreadOf(column) * Math.sqrt(width)))),
  };
}

/** Stochastic gradient descent on the cross-entropy, with a rate that falls to nothing. */
function descend(rows: Row[], size: number): { weights: Float32Array; bias: number[] } {
  const dice = seededDice("speech");
  const weights = new Float32Array(size * ACTS);
  const bias = new Array<number>(ACTS).fill(0);
  const steps = EPOCHS * rows.length;

  for (let step = 0; step < steps; step++) {
    const row = rows[dice.roll(rows.length) - 1];
    if (!row) continue;
    const shown = thinned(row, dice);
    const rate = FIRST_RATE * (1 - step / steps);
    const shares = Classifier.softmax(Classifier.scoresOf(shown, weights, bias));

    for (const [act, share] of shares.entries()) {
      const push = rate * (Number(act === row.act) - share);
      if (Math.abs(push) < 1e-4) continue;
      bias[act] = (bias[act] ?? 0) + push / 100;
      for (const [at, id] of shown.ids.entries()) {
        weights[id * ACTS + act] = (weights[id * ACTS + act] ?? 0) + push * (shown.values[at] ?? 0);
      }
    }
  }
  return { weights, bias };
}

function thinned({ ids, values }: Row, dice: Dice): Classifier.Features {
  const shown: Classifier.Features = { ids: [], values: [] };
  for (const [at, id] of ids.entries()) {
    if (dice.roll(100) <= DROPOUT * 100) continue;
    shown.ids.push(id);
    shown.values.push((values[at] ?? 0) / (1 - DROPOUT));
  }
  return shown;
}

/** Temperature scaling: what to multiply scores by, so that they are true of lines held out of a first fit. */
function calibrate(rows: Row[], size: number): number {
  const { weights, bias } = descend(
    rows.filter((_row, at) => at % HELD_OUT !== 0),
    size,
  );
  const heldOut = rows.filter((_row, at) => at % HELD_OUT === 0);
  const scored = heldOut.map((row) => ({
    act: row.act,
    scores: Classifier.scoresOf(row, weights, bias),
  }));

  const surprise = (sharpness: number) =>
    mean(
      scored.map(
        ({ act, scores }) =>
          -Math.log(Classifier.softmax(scores.map((score) => score * sharpness))[act] ?? 0),
      ),
    );
  const tries = Array.from({ length: 30 }, (_try, at) => 0.3 + at * 0.05);
  return tries.reduce((best, next) => (surprise(next) < surprise(best) ? next : best));
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const rounded = (value: number, digits = 5): number => Number(value.toPrecision(digits));
