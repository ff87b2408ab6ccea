import type { KindId } from "../../../../shared/games/donjon/content/kinds.ts";
import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { tidied } from "./grams.ts";
import { oathIn } from "./oath.ts";
import { quantitiesIn } from "./quantities.ts";
import { questionIn } from "./question.ts";

export type Details = Pick<Judgment, "question" | "amount" | "share" | "oath">;

/** What is read from a line's wording, with no model. `hearer` is the kind that "you" means. */
export function detailsOf(line: string, hearer?: KindId): Details {
  const text = tidied(line);
  const [question, oath] = [questionIn(text), oathIn(text, hearer)];
  return { ...(question && { question }), ...quantitiesIn(text), ...(oath && { oath }) };
}
