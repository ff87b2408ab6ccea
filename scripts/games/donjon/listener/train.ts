// npm run train: rebuilds the shipped model from the lines beside this file.
import { writeFileSync } from "node:fs";
import { EVALUATION_SETS, evaluationLines, trainingLines } from "./corpus.ts";
import { fit } from "./fitting.ts";
import { confusionOf, summaryOf, trialsOf } from "./measuring.ts";
import { cachedEncoder, perceive } from "./perceiving.ts";

const lines = trainingLines();
console.log(`Training on ${lines.length} lines. The first run takes a few minutes.`);

const encode = await cachedEncoder();
const model = fit(await perceive(lines, encode));
writeFileSync(
  new URL("../../../../server/games/donjon/speech/speech.model", import.meta.url),
  `${JSON.stringify(model)}\n`,
);

for (const set of EVALUATION_SETS) {
  const trials = trialsOf(model, await perceive(evaluationLines(set), encode));
  console.log(`\nThe ${set} set: ${summaryOf(trials)}.\n\n${confusionOf(trials)}`);
}
