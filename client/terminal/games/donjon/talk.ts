import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import {
  addressedIn,
  factsOf,
  isTalk,
  suggestionsIn,
  type Creature,
} from "../../../games/donjon/creatures.ts";
import { unbroken, type Line, type Span } from "../../io/screen.ts";

/** How many lines are suggested before a talk has begun. */
const OPENERS = 3;

/** The open question or terms, and the suggested lines, each after its shorthand. */
export function talkLines(view: DonjonView, choices: Choice[], talking: boolean): Line[] {
  const asker = addressedIn(view);
  const all = [...numbered(view, choices)].map(([key, text]): Span[] => [
    [key, ["bold", "yellow"]],
    unbroken(` ${text}`),
    "   ",
  ]);
  if (all.length === 0) return [];
  if (!asker?.asks) return [(talking ? all : all.slice(0, OPENERS)).flat()];

  const { length } = suggestionsIn(view, choices).answers;
  const question: Line =
    "terms" in asker && asker.terms
      ? [[`${asker.name}'s terms: ${asker.terms}.`, "bold"]]
      : [
          [`${asker.name} asks: `, "bold"],
          [asker.asks.text, "cyan"],
        ];
  return [question, all.slice(0, length).flat(), all.slice(length).flat()];
}

/** `t1` stands for `talk` with the first suggested line. Digits alone are keys already. */
export function shorthandsOf(view: DonjonView, choices: Choice[]): Map<string, string> {
  const id = choices.find(isTalk)?.id;
  return new Map([...numbered(view, choices)].map(([key, text]) => [key, `${id} ${text}`]));
}

function numbered(view: DonjonView, choices: Choice[]): Map<string, string> {
  const key = choices.find(isTalk)?.key;
  const { answers, others } = suggestionsIn(view, choices);
  return new Map([...answers, ...others].map((text, index) => [`${key}${index + 1}`, text]));
}

/** What has been learned of a creature, if anything has. */
export function cardLines(creature: Creature): Line[] {
  const facts = factsOf(creature).flatMap(({ label, note, met }): Span[] => [
    [label ? ` ${label}: ` : " ", "dim"],
    met === false ? [`${note}.`, "yellow"] : `${note}${met ? " (met)" : ""}.`,
  ]);
  return facts.length > 0 ? [[[`${creature.name} —`, "bold"], ...facts]] : [];
}
