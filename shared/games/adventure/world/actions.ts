import { intentOfVerb } from "../language/patterns.ts";
import { wordsOf } from "../language/tokens.ts";
import { readEvents } from "./events.ts";
import type { Action } from "./model.ts";
import { commaList, spelledOut } from "./names.ts";
import type { Line } from "./outline.ts";
import type { Reader } from "./reader.ts";

interface VerbLine {
  verbs: string[][];
  events: string;
  message: string;
}

/** `verb[Events]:message`. The colon may come before the brackets, or be missing after them. */
const VERB_LINE = /^(\p{L}[\p{L}\d ,'’_-]{0,80})(?::? ?\[([^\]]{0,2000})\] ?:?|:)(.*)$/u;
const LONGEST_VERB = 4;

/** Tells a verb's line from a line of prose that happens to hold a colon. */
export function verbLineOf({ text }: Line): VerbLine | undefined {
  const [, written, events, message = ""] = VERB_LINE.exec(text) ?? [];
  if (!written) return undefined;

  const verbs = commaList(written).map((verb) => wordsOf(spelledOut(verb), "keep articles"));
  if (verbs.some((words) => words.length > LONGEST_VERB || words.length === 0)) return undefined;

  const [first = []] = verbs;
  const likeProse = /^\p{Lu}/u.test(written) && first.length > 1 && intentOfVerb(first) === "other";
  if (events === undefined && likeProse) return undefined;
  return { verbs, events: events ?? "", message: message.trim() };
}

export function readAction(verbLine: VerbLine, line: Line, owner: string, reader: Reader): Action {
  const verbs = verbLine.verbs.map((words) => ({ words, intent: intentOfVerb(words) }));
  const action = {
    id: reader.actions.length,
    line: line.number,
    verbs,
    label: `${verbs[0]?.words.join(" ")} ${owner}`,
    events: readEvents(verbLine.events, line, reader),
    message: verbLine.message,
  };
  reader.actions.push(action);
  return action;
}

export const continued = (text: string, line: Line): string => `${text} ${line.text}`.trim();
