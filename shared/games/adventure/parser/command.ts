import type { Cat, Question } from "../model/state.ts";
import type { Thing } from "../model/things.ts";
import type { Intent } from "../language/grammar.ts";
import type { Action, Exit } from "../world/model.ts";

/** A sentence that has been understood. */
export interface Command {
  intent: Intent;
  /** As it was typed: "pick up". */
  verb: string[];
  things: Thing[];
  /** What follows "with", "to", "on" and the like. */
  other?: Thing;
  /** What follows a verb that takes no things. */
  words: string[];
  /** Words among its nouns that meant nothing, and were passed over. */
  skipped?: string[];
  /** "under", "behind", "in" or "on", where that was said of its thing. */
  place?: string;
  /** What somebody is asked about, or with `order` is told to do. */
  topic?: string[];
  order?: true;
  /** The other players' cats that it is about, wherever they are. */
  friends?: Cat[];
  /** The exits to take, or to throw something through, where they are known already. */
  way?: Exit[];
  /** The thing's own line, where that was tapped. */
  line?: Action;
}

/** Why a sentence has not been understood, in words for the player. */
export interface Trouble {
  trouble: string;
  question?: Question;
  /** What was probably meant. */
  guess?: string[];
}

export const isTrouble = (outcome: object): outcome is Trouble => "trouble" in outcome;

export function suggest(typed: string, meant: string, sentence: string[]): Trouble {
  const guess = sentence.map((word) => (word === typed ? meant : word));
  return { trouble: `I don't know the word "${typed}". Did you mean "${guess.join(" ")}"?`, guess };
}
