// npm run train:compare: the table and the learning curve in docs/games/listener.md.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, timed } from "../../../../bench/timing.ts";
import { Model } from "../../../../server/games/donjon/speech/classifier.ts";
import type { Encoder } from "../../../../server/games/donjon/speech/encoder.ts";
import { gramsOf } from "../../../../server/games/donjon/speech/grams.ts";
import { createJudge } from "../../../../server/games/donjon/speech/judge.ts";
import { seededDice, shuffled } from "../../../../shared/engine/dice.ts";
import { percent } from "../../../../shared/engine/simulation.ts";
import { evaluationLines, trainingLines } from "./corpus.ts";
import { drawCurves } from "./curve.ts";
import { fit } from "./fitting.ts";
import { accuracyOf, mishearingOf, trialsOf } from "./measuring.ts";
import type { Example } from "./perceiving.ts";
import { loadWordVectors } from "./word-vectors.ts";

const noVector = (): Encoder => async () => new Float32Array();
const sentences = async () =>
  (await import("../../../../server/games/donjon/speech/encoder.ts")).loadEncoder();

const DESIGNS = [
  { name: "N-grams", grams: true, load: noVector },
  { name: "N-grams and word vectors", grams: true, load: loadWordVectors },
  { name: "Sentence encoder", grams: false, load: sentences },
  { name: "Sentence encoder and n-grams", grams: true, load: sentences },
];
const SHARES = [1 / 8, 1 / 4, 1 / 2, 1];

const [design, modelFile] = process.argv.slice(2);
await (modelFile ? weigh(Number(design), modelFile) : compare());

async function compare(): Promise<void> {
  const { cachedEncoder, perceive } = await import("./perceiving.ts");
  const cached = await cachedEncoder();
  const lines = shuffled(trainingLines(), seededDice("curve"));
  const folder = mkdtempSync(join(tmpdir(), "guildhall-"));
  const curves = [];

  for (const [index, { name, grams, load }] of DESIGNS.entries()) {
    const encode = load === sentences ? cached : await load();
    const limit = (one: Example): Example => (grams ? one : { ...one, grams: gramsOf("") });
    const examples = (await perceive(lines, encode)).map(limit);

    const points = [];
    for (const share of SHARES) {
      const count = Math.round(share * examples.length);
      const model = fit(examples.slice(0, count), { calibrated: false });
      writeFileSync(join(folder, "model"), JSON.stringify(model));
      const trials = await trialsOf(evaluationLines("final"), createJudge(model, encode));
      points.push({ count, accuracy: accuracyOf(trials), misheard: mishearingOf(trials) });
    }
    curves.push({ name, points });

    const { accuracy = 0, misheard = 0 } = points.at(-1) ?? {};
    const command = [
      ...process.execArgv,
      import.meta.filename,
      String(index),
      join(folder, "model"),
    ];
    const costs = execFileSync(process.execPath, command, { encoding: "utf8" }).trim();
    console.log(`${name}: ${percent(accuracy)} right, ${percent(misheard)} misheard, ${costs}`);
    console.log(points.map((point) => `  ${point.count}: ${percent(point.accuracy)}`).join(""));
  }
  rmSync(folder, { recursive: true });
  writeFileSync(
    new URL("../../../../docs/images/listener-curve.svg", import.meta.url),
    drawCurves(curves),
  );
}

/** In a process of its own, so that its memory is its own. */
async function weigh(index: number, file: string): Promise<void> {
  const lines = evaluationLines("final");
  const before = process.memoryUsage.rss();
  const encode = await (DESIGNS[index]?.load ?? noVector)();
  const judge = createJudge(Model.parse(JSON.parse(readFileSync(file, "utf8"))), encode);

  const times = [];
  for (const { text } of lines) {
    times.push(await timed(() => judge(text)));
  }
  const grown = (process.memoryUsage.rss() - before) / 1e6;
  console.log(`${median(times).toFixed(1)} ms a line, ${grown.toFixed(0)} MB`);
}
