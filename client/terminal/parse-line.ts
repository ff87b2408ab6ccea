import type { Action } from "../../shared/protocol/requests.ts";
import type { Choice } from "../../shared/protocol/story.ts";

/** An action that is ready to send, a choice that still needs its text or amount, or a stray key. */
export type ParsedLine = { action: Action } | { incomplete: Choice } | { slip: string };

/** Reads a typed line as a choice: by id, key or label, with any text or amount after it. */
export function parseLine(line: string, choices: Choice[], slips?: RegExp): ParsedLine {
  const whole = named(line, choices);
  if (whole) return whole.input ? { incomplete: whole } : { action: { choice: whole.id } };

  // An id or a letter key may be followed by its text. "1 0 1" is a code, not key 1 and then "0 1".
  const [, first = "", rest = ""] = /^(\S+)\s+(.*)$/.exec(line) ?? [];
  const begun = choices.find(
    ({ id, key, input }) => input && [id, /\d/.test(key) ? id : key].includes(first.toLowerCase()),
  );
  if (begun) return { action: withInput(begun, rest) };

  // "yes, let's go" answers a question, but "no problem" does not.
  const answer = /^(?:(yes)\b|(no)(?:,| thanks\b))/i.exec(line);
  const answered = answer && named(answer[1] ?? "no", choices);
  if (answered && !answered.input) return { action: { choice: answered.id } };

  const listening = choices.find(({ input }) => input?.kind === "text");
  if (!listening) return { action: { choice: line } };
  return slips?.test(line) ? { slip: line } : { action: withInput(listening, line) };
}

export function withInput({ id, input }: Choice, typed: string): Action {
  if (input?.kind !== "amount") return { choice: id, text: typed };
  return /^-?\d+$/.test(typed) ? { choice: id, amount: Number(typed) } : { choice: id };
}

export function named(line: string, choices: Choice[]): Choice | undefined {
  const wanted = line.toLowerCase();
  return choices.find(({ id, key, label }) =>
    [id, key, label].some((name) => name.toLowerCase() === wanted),
  );
}
