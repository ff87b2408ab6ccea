// npm run train: rebuilds the shipped model from the lines beside this file.
import { writeFileSync } from "node:fs";
import { MODEL_FILE } from "../../../../server/games/donjon/speech/judge.ts";
import { trainingLines } from "./corpus.ts";
import { fit } from "./fitting.ts";
import { cachedEncoder, perceive } from "./perceiving.ts";

const lines = trainingLines();
console.log(`Training on ${lines.length} lines. The first run takes a few minutes.`);

const model = fit(await perceive(lines, await cachedEncoder()));
writeFileSync(MODEL_FILE, `${JSON.stringify(model)}\n`);
console.log("Done. To measure it: npm run train:evaluate");
