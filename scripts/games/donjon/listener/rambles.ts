import type { Sense } from "../../../../server/games/donjon/speech/classifier.ts";
import { gramsOf } from "../../../../server/games/donjon/speech/grams.ts";
import { seededDice, shuffled } from "../../../../shared/engine/dice.ts";
import type { Example } from "./perceiving.ts";

/** The share of lines that are also shown beside a sentence of chatter. */
const SHARE = 0.15;
/** These mean something else, or nothing, in a longer line. */
const BARE: Sense[] = ["yes", "no", "unsure", "ask_more", "senseless"];

/** People often type a sentence of chatter beside the one that matters. These pairs teach that it changes nothing. */
export function ramblesOf(examples: Example[]): Example[] {
  const dice = seededDice("rambles");
  const chatter = examples.filter(
    ({ act, sense, text }) =>
      act === "nonsense" && sense === "none" && /^\w+( \S+){3,}\.$/.test(text),
  );
  const lines = shuffled(
    examples.filter(({ sense }) => !BARE.includes(sense)),
    dice,
  );

  return lines.slice(0, chatter.length > 0 ? SHARE * lines.length : 0).map((line) => {
    const aside = chatter[dice.roll(chatter.length) - 1] ?? line;
    const text = (dice.roll(2) === 1 ? [aside, line] : [line, aside])
      .map((one) => one.text)
      .join(" ");
    // The encoder's vector is a mean over words, so a pair's is near the weighted mean of the two.
    const weight = line.text.length / text.length;
    const vector = Float32Array.from(
      line.vector,
      (value, at) => weight * value + (1 - weight) * (aside.vector[at] ?? 0),
    );
    return { ...line, text, grams: gramsOf(text), vector };
  });
}
