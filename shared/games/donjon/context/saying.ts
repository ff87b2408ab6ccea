import { LIKENESS } from "../content/numbers.ts";
import { SAYINGS, type Saying } from "../content/sayings.ts";
import { PRICE } from "../model/open-question.ts";
import { placeHere } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { plainly, type Judgment } from "../speech/judgment.ts";

/** Keeps the likest saying that could be said here. One that is only another way to say something becomes that. */
export function withSaying(heard: Judgment, state: DonjonState, hearer: Monster): Judgment {
  const { sayings = [], ...rest } = heard;
  const companion = state.party.includes(hearer);
  const fits = ({ to, at }: Saying) =>
    at ? companion && placeHere(state)?.kind === at : !to || companion === (to === "companion");
  const found = sayings.find(({ id }) => SAYINGS[id] && fits(SAYINGS[id]));
  const means = found && SAYINGS[found.id]?.means;
  if (!found) return rest;
  if (!means) return { ...rest, sayings: [found] };
  if (found.likeness < LIKENESS.close || heard.amount !== undefined) return rest;

  const plain = { ...rest, ...plainly("act" in means ? means.act : "nonsense"), parts: undefined };
  if ("subject" in means) return { ...plain, intent: "ask_self", subjects: [means.subject] };
  if ("intent" in means) return { ...plain, intent: means.intent };
  return "price" in means ? { ...plain, mentions: [PRICE] } : plain;
}
