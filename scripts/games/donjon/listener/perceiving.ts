import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Percept } from "../../../../server/games/donjon/speech/features.ts";
import { loadEncoder, type Encoder } from "../../../../server/games/donjon/speech/encoder.ts";
import { gramsOf, tidied } from "../../../../server/games/donjon/speech/grams.ts";
import type { Line } from "./corpus.ts";

export type Example = Line & Percept;

/** Encoding every line takes minutes. Delete this file after changing the encoder. */
const CACHE = "node_modules/.cache/speech-vectors";

export async function perceive(lines: Line[], encode: Encoder): Promise<Example[]> {
  const examples: Example[] = [];
  for (const line of lines) {
    examples.push({ ...line, grams: gramsOf(line.text), vector: await encode(line.text) });
  }
  return examples;
}

/** The sentence encoder, remembering its vectors from one run to the next. */
export async function cachedEncoder(): Promise<Encoder> {
  const encode = await loadEncoder();
  const vectors = (existsSync(CACHE) ? deserialize(readFileSync(CACHE)) : new Map()) as Map<
    string,
    Float32Array
  >;
  process.once("exit", () => {
    mkdirSync("node_modules/.cache", { recursive: true });
    writeFileSync(CACHE, serialize(vectors));
  });

  return async (line) => {
    const text = tidied(line);
    const vector = vectors.get(text) ?? (await encode(text));
    vectors.set(text, vector);
    return vector;
  };
}
