// npm run train:evaluate [-- FILE...]: measures the shipped model on the project's sets, or on other tables.
import { createJudge, readModel } from "../../../../server/games/donjon/speech/judge.ts";
import * as Corpus from "./corpus.ts";
import { confusionOf, summaryOf, trialsOf } from "./measuring.ts";
import { loadEncoder } from "../../../../server/games/donjon/speech/encoder.ts";
import { hearingsOf, reportOn } from "./stances.ts";

const judge = createJudge(readModel(), await loadEncoder());
const files = process.argv.slice(2);

for (const file of files) {
  console.log(`\n${file}\n${reportOn(await hearingsOf(Corpus.stanceLines(file), judge))}`);
}

if (files.length === 0) {
  for (const set of Corpus.EVALUATION_SETS) {
    const trials = await trialsOf(Corpus.evaluationLines(set), judge);
    console.log(`\n${set}.tsv: ${summaryOf(trials)}.\n\n${confusionOf(trials)}`);
  }
  for (const set of Corpus.INTENT_SETS) {
    const hearings = await hearingsOf(Corpus.intentLines(set), judge);
    console.log(`\nintents-${set}.tsv\n${reportOn(hearings)}`);
  }
}
