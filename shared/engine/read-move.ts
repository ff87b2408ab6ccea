import type { Action } from "../protocol/requests.ts";
import type { Choice, Move } from "../protocol/story.ts";
import type { Seat } from "./game.ts";

export interface Refusal {
  refused: "missing_choice" | "unknown_choice" | "bad_input";
  /** For whoever wrote the program that sent it. */
  reason: string;
  /** For a player, where the refusal's kind does not say enough. */
  say?: string;
}

/** Reads what a player sent as one of the offered choices, or says why it is none of them. */
export function readMove(action: Action, offered: Choice[], seat: Seat): Move | Refusal {
  const choice = findChoice(action, offered);
  if (!choice) return noSuchChoice(action, offered);

  const move = { seat, choice: choice.id };
  const { input } = choice;
  const { text, amount } = action;

  switch (input?.kind) {
    case undefined:
      return move;
    case "text":
      if (text !== undefined) return { ...move, text };
      if (input.optional) return move;
      return {
        refused: "bad_input",
        reason: `"${choice.id}" needs a "text" field as well.`,
        say: "That needs some words as well. Type them first.",
      };
    case "amount":
      if (amount !== undefined && amount >= input.min && amount <= input.max) {
        return { ...move, amount };
      }
      return {
        refused: "bad_input",
        reason: `"${choice.id}" needs an "amount" from ${input.min} to ${input.max}.`,
        say: `Give a whole number from ${input.min} to ${input.max}.`,
      };
  }
}

export function findChoice(
  { choice, text, amount }: Action,
  offered: Choice[],
): Choice | undefined {
  if (choice !== undefined) {
    const wanted = String(choice).trim().toLowerCase();
    return (
      offered.find(({ id }) => id.toLowerCase() === wanted) ??
      offered.find(({ key }) => key.toLowerCase() === wanted)
    );
  }
  if (text !== undefined) return offered.find(({ input }) => input?.kind === "text");
  if (amount !== undefined) return offered.find(({ input }) => input?.kind === "amount");
  return undefined;
}

function noSuchChoice({ choice, text, amount }: Action, offered: Choice[]): Refusal {
  const ids = offered.map(({ id, key }) => `${id} (${key})`).join(", ");
  const takesText = text === undefined && offered.some(({ input }) => input?.kind === "text");
  const advice = `Choose one of: ${ids}.${takesText ? ' Words of your own go in "text".' : ""}`;

  if (choice !== undefined) {
    return { refused: "unknown_choice", reason: `"${choice}" is not a choice now. ${advice}` };
  }
  if (text === undefined && amount === undefined) {
    return { refused: "missing_choice", reason: `The action has no "choice". ${advice}` };
  }
  const sent = text === undefined ? "an amount" : "text";
  return { refused: "unknown_choice", reason: `No choice takes ${sent} now. ${advice}` };
}
