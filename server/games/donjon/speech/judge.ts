import { readFileSync } from "node:fs";
import type { KindId } from "../../../../shared/games/donjon/content/kinds.ts";
import { plainly, type Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { createClassifier, Model, type Classified } from "./classifier.ts";
import { detailsOf } from "./details.ts";
import type { Encoder } from "./encoder.ts";
import { gramsOf, tidied } from "./grams.ts";
import { withoutMonsterNames } from "./names.ts";
import { halvesOf, maySayTwoThings, withParts } from "./parts.ts";
import { questionIn } from "./question.ts";
import { createSayingFinder } from "./sayings.ts";

/** `hearer` is the kind of monster that "you" means. */
export type Judge = (text: string, hearer?: KindId) => Promise<Judgment>;

type Sayings = NonNullable<Judgment["sayings"]>;

export const MODEL_FILE = new URL("speech.model", import.meta.url);
const SILENCE = /^[. ]+$/;

/** The whole built-in listener, on the calling thread. */
export function createJudge(model: Model, encode: Encoder): Judge {
  const classify = createClassifier(model);

  /** By its n-grams alone, since encoding is nearly all of a line's time. */
  const glanceAt = (text: string) => classify({ grams: gramsOf(text), vector: model.centre });

  const findSayings = createSayingFinder(model);

  /** Adds the sayings that it is like to `sayings`. */
  async function clauseOf(text: string, sayings: Sayings): Promise<Classified> {
    if (text === "") return plainly("nonsense");
    if (SILENCE.test(text)) return plainly("quiet_respect");
    if (isInAnotherScript(text)) return { ...plainly("nonsense"), senseless: true };

    const vector = await encode(text);
    const clause = classify({ grams: gramsOf(text), vector });
    sayings.push(...findSayings(text, vector));
    const question = questionIn(text);
    return question && !clause.senseless ? { ...clause, question } : clause;
  }

  return async (line, hearer) => {
    const text = tidied(withoutMonsterNames(line));
    const sayings: Sayings = [];
    const whole = await clauseOf(text, sayings);
    if (whole.senseless) return { ...whole, by: "built-in" };

    const halves = halvesOf(text);
    const heard = [];
    if (maySayTwoThings(halves.map(glanceAt)))
      for (const half of halves)
        heard.push(await clauseOf(half, half === halves.at(-1) ? sayings : []));
    sayings.sort((one, other) => other.likeness - one.likeness);
    const details = { ...detailsOf(text, hearer), ...(sayings.length > 0 && { sayings }) };
    return { ...withParts(whole, heard), ...details, by: "built-in" };
  };
}

export function readModel(): Model {
  return Model.parse(JSON.parse(readFileSync(MODEL_FILE, "utf8")));
}

function isInAnotherScript(text: string): boolean {
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  return count(/\p{L}/gu) > 2 * count(/\p{Script=Latin}/gu);
}
