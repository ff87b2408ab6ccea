// npm run train:sayings: encodes the examples of the common sayings. Run it after `npm run train` too.
import { writeFileSync } from "node:fs";
import { readModel } from "../../../../server/games/donjon/speech/judge.ts";
import {
  directionOf,
  EXAMPLES,
  SAYINGS_FILE,
} from "../../../../server/games/donjon/speech/sayings.ts";
import { cachedEncoder } from "./perceiving.ts";

const [model, encode] = [readModel(), await cachedEncoder()];
const stored: Record<string, string> = {};
for (const { text } of EXAMPLES) {
  const direction = directionOf(await encode(text), model);
  const step = Math.max(...direction.map(Math.abs)) / 127;
  const bytes = Int8Array.from(direction, (value) => Math.round(value / step));
  stored[text] = Buffer.from(bytes.buffer).toString("base64");
}
writeFileSync(SAYINGS_FILE, `${JSON.stringify(stored, null, 1)}\n`);
console.log(`Encoded ${EXAMPLES.length} examples.`);
