import { readAction } from "./actions.ts";
import type { Action, Character, Condition } from "./model.ts";
import { commaList, LONGEST_NAME } from "./names.ts";
import type { Line } from "./outline.ts";
import type { Reader } from "./reader.ts";

/** `Topic: names[Events] = answer` */
const TOPIC = /^topic ?: ?([^=[]{1,400})(?:\[([^\]]{0,2000})\])? ?= ?(.+)$/i;

export const isTopic = ({ text }: Line, reader: Reader): boolean =>
  reader.living && TOPIC.test(text);

export function readTopic(
  line: Line,
  when: Condition | undefined,
  { id, name, aliases }: Character,
  reader: Reader,
): Action {
  const [, names = "", events = "", message = ""] = TOPIC.exec(line.text) ?? [];
  const topic = reader.named(commaList(names), line);
  const owner = { among: "characters", id, name } as const;
  const action = readAction({ verbs: [], events, message, when }, line, owner, reader);
  const isItself = aliases[0]?.join() === topic.aliases[0]?.join();
  const subject = isItself ? "themselves" : commaList(names)[0]?.slice(0, LONGEST_NAME);
  return Object.assign(action, { topic, label: `ask ${name} about ${subject}` });
}

/** Tells whether the line was a topic, which in this entry has nobody to be asked. */
export function isStrayTopic(line: Line, reader: Reader): boolean {
  if (!isTopic(line, reader)) return false;
  reader.warn(
    line,
    "This topic is for nobody, and was skipped. It belongs in a character's entry.",
  );
  return true;
}
