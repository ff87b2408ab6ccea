import type { Action, Remark } from "./model.ts";
import { Directory } from "./names.ts";
import type { Line } from "./outline.ts";

const LONGEST_QUOTE = 50;

/** What the readers of the sections share: every name in the file, and the warnings so far. */
export class Reader {
  readonly names = { item: new Directory(), room: new Directory(), character: new Directory() };
  readonly actions: Action[] = [];
  readonly warnings: Remark[] = [];
  /** Under `Group Bork v2.0`, a `take:` line without events says why the item cannot be taken. */
  takeRefuses = false;

  warn({ number }: Line, message: string): void {
    this.warnings.push({ line: number, message });
  }

  skip(line: Line, where: string): void {
    this.warn(line, `${quoted(line.text)} means nothing in ${where}, and was skipped.`);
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
