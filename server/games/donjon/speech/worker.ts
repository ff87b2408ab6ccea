// This runs in a worker thread.
import { readFileSync } from "node:fs";
import { judgmentOf, type Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { createClassifier, Model } from "./classifier.ts";
import { loadEncoder } from "./encoder.ts";
import { gramsOf } from "./grams.ts";

const file = readFileSync(new URL("speech.model", import.meta.url), "utf8");
const classify = createClassifier(Model.parse(JSON.parse(file)));
const encode = await loadEncoder();

export async function judge(text: string): Promise<Judgment> {
  if (text.trim() === "") return judgmentOf((act) => Number(act === "nonsense"), "built-in");
  return classify({ grams: gramsOf(text), vector: await encode(text) });
}
