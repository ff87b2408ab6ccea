import { WORLD_LIMITS } from "../content/limits.ts";
import type { Action, Condition, Named, Remark } from "./model.ts";
import { Directory, LONGEST_NAME, looseKey, named } from "./names.ts";
import type { Line } from "./outline.ts";

const LONGEST_QUOTE = 50;

/**
 * A game keeps the reading of its world that it began with, since its state names things by their place.
 * Edition 1 knows no other teams' forms, and no topics, patrols, conditions or powers.
 */
export type Edition = 1 | 2;
export const EDITION: Edition = 2;

/** What the readers of the sections share: every name in the file, and the warnings so far. */
export class Reader {
  readonly names = { item: new Directory(), room: new Directory(), character: new Directory() };
  readonly actions: Action[] = [];
  readonly warnings: Remark[] = [];
  /** Where the file goes past a limit. What was read has been cut to fit. */
  readonly excesses: Remark[] = [];
  /** Under `Group Bork v2.0`, a `take:` line without events says why the item cannot be taken. */
  takeRefuses = false;
  /** Every condition in the file. */
  readonly conditions: { line: number; text: string; when: Condition }[] = [];
  readonly #marks = new Map<string, number>();
  /** Whether the lines that came with edition 2 are read. */
  readonly living: boolean;

  constructor(edition: Edition) {
    this.living = edition > 1;
  }

  /** A mark needs no entry: it is numbered when it is first named. */
  mark(name: string): number {
    const id = this.#marks.get(looseKey(name)) ?? this.#marks.size;
    this.#marks.set(looseKey(name), id);
    return id;
  }

  warn({ number }: Line, message: string): void {
    this.warnings.push({ line: number, message });
  }

  skip(line: Line, where: string): void {
    this.warn(line, `${quoted(line.text)} means nothing in ${where}, and was skipped.`);
  }

  exceed(line: number, message: string): void {
    this.excesses.push({ line, message });
  }

  /** The first `most` of a list. `limit` says the rule, with `#` for the number. */
  atMost<One>(list: One[], most: number, lineOf: (extra: One) => number, limit: string): One[] {
    const extra = list[most];
    if (extra === undefined) return list;
    const rule = limit.replace("#", most.toLocaleString("en"));
    this.exceed(lineOf(extra), `${rule}, and here there are ${list.length.toLocaleString("en")}.`);
    return list.slice(0, most);
  }

  /** Adds to one of a thing's short lists, unless it is full. */
  added<One>(list: One[] = [], one: One, line: Line): One[] {
    const limit = "One thing can have # lines of this kind";
    return this.atMost([...list, one], WORLD_LIMITS.linesOfAThing, () => line.number, limit);
  }

  text(text: string, line: Line): string {
    if (text.length <= WORLD_LIMITS.text) return text;
    const most = WORLD_LIMITS.text.toLocaleString("en");
    this.exceed(line.number, `A text can be ${most} characters long, and this one is longer.`);
    return `${text.slice(0, WORLD_LIMITS.text)}…`;
  }

  /** A text that runs on to another line. One that has been cut takes no more. */
  continued(text: string, line: Line): string {
    if (text.length > WORLD_LIMITS.text) return text;
    return this.text(text ? `${text} ${line.text}` : line.text, line);
  }

  named(names: string[], line: Line): Named {
    const { names: most, namesLength } = WORLD_LIMITS;
    const few = this.atMost(names, most, () => line.number, "One thing can have # names");
    let length = 0;
    const kept = few.filter(
      (name) => (length += Math.min(name.length, LONGEST_NAME)) <= namesLength,
    );
    if (kept.length < few.length) {
      this.exceed(line.number, `The names of one thing can have ${namesLength} characters in all.`);
    }
    return named(kept);
  }

  /** Looks a name up. If there is none such, it warns and says what follows from that. */
  find(kind: keyof Reader["names"], name: string, line: Line, so: string): number | undefined {
    const id = this.names[kind].find(name);
    if (id === undefined) this.warn(line, `There is no ${kind} called ${quoted(name)}, so ${so}.`);
    return id;
  }
}

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
