import { sumBy } from "../../../engine/numbers.ts";
import { WORLD_LIMITS } from "../content/limits.ts";
import { intentOfVerb } from "../language/patterns.ts";
import { wordsOf } from "../language/tokens.ts";
import { readEvents } from "./events.ts";
import type { Action, Condition, Owner } from "./model.ts";
import { commaList, spelledOut } from "./names.ts";
import type { Line } from "./outline.ts";
import type { Reader } from "./reader.ts";

interface VerbLine {
  verbs: string[][];
  events: string;
  message: string;
  when?: Condition;
}

/** `verb[Events]:message`. The colon may come before the brackets, or be missing after them. */
const VERB_LINE = /^(\p{L}[\p{L}\d ,'’_-]{0,80})(?::? ?\[([^\]]{0,2000})\] ?:?|:)(.*)$/u;
export const LONGEST_VERB = 4;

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

export function readAction(
  verbLine: VerbLine,
  line: Line,
  { name, ...owner }: Owner & { name: string },
  reader: Reader,
): Action {
  const verbs = verbLine.verbs.map((words) => ({ words, intent: intentOfVerb(words) }));
  const events = readEvents(verbLine.events, line, reader);
  const action = {
    id: reader.actions.length,
    line: line.number,
    verbs,
    label: `${verbs[0]?.words.join(" ")} ${name}`,
    ...(verbLine.when && { when: verbLine.when }),
    owner,
    events,
    points: sumBy(events, (event) => (event.kind === "score" ? event.amount : 0)),
    message: reader.text(verbLine.message, line),
  };
  reader.actions.push(action);
  return action;
}

/** The lines of one thing that are within its limit of verbs. */
export function withinLimit(actions: Action[], reader: Reader): Action[] {
  const { verbsOfAThing } = WORLD_LIMITS;
  const kept = reader.atMost(byVerb(actions), verbsOfAThing, lineOf, "One thing can have # verbs");
  return [...new Set(kept)];
}

/** Each line, once for each of its verbs. A topic counts as one. */
export const byVerb = (actions: Action[]): Action[] =>
  actions.flatMap((action) => (action.topic ? [action] : action.verbs.map(() => action)));

export const lineOf = ({ line }: { line: number }): number => line;
