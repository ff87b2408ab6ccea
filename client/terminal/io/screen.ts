import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters, styleText } from "node:util";
import wrapAnsi from "wrap-ansi";
import { piecesOf, readingTime, type Pace } from "../../common/pace.ts";

export type Style = Parameters<typeof styleText>[0];
/** Plain text, or text with a style. */
export type Span = string | [text: string, style: Style];
export type Line = Span[];

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
  rows?: number;
  hasColors?(): boolean;
}

export type Screen = ReturnType<typeof createScreen>;

const WIDEST = 88;
const NARROWEST = 10;

/** All output goes through here, so nothing that a player or a server wrote can drive the terminal. */
export function createScreen(output: Output) {
  const coloured = !process.env.NO_COLOR && (output.hasColors?.() ?? false);

  function paint(text: string, style?: Style): string {
    return coloured && style ? styleText(style, text) : text;
  }

  function wrap(text: string): string {
    if (!output.isTTY) return text;
    const width = Math.min(output.columns || WIDEST, WIDEST) - 1;
    const plain = stripVTControlCharacters(text);
    const indent = /^ */.exec(plain)?.[0] ?? "";
    if (indent === "") return wrapAnsi(text, width, { hard: true });
    if (plain.split("\n").every(({ length }) => length <= width)) return text;

    // An indented line keeps its indent as it runs on.
    const rows = wrapAnsi(text, Math.max(NARROWEST, width - indent.length), { hard: true });
    return rows.replace(/^/gm, indent);
  }

  function layOut(spans: Line): string {
    const painted = spans.map((span) =>
      typeof span === "string" ? printable(span) : paint(printable(span[0]), span[1]),
    );
    return wrap(painted.join(""));
  }

  /** The rows printed since the player last pressed Enter. */
  let unread = 0;
  const height = () => (output.isTTY && output.rows ? output.rows - 1 : Infinity);
  const heightOf = (text: string) => text.split("\n").length;

  return {
    line(...spans: Span[]): void {
      const text = layOut(spans);
      unread += heightOf(text);
      output.write(`${text}\n`);
    },

    rowsOf: (...spans: Span[]): string[] => layOut(spans).split("\n"),
    height,
    /** How many more rows can be printed above a prompt before an unread one scrolls away. */
    roomLeft: (): number => height() - unread,
    hasUnread: (): boolean => unread > 0,
    markRead: (): void => void (unread = 0),

    /** Prints a passage piece by piece, and the rest of it at once when `hurry` is aborted. */
    async passage(text: string, style: Style | undefined, pace: Pace, hurry: AbortSignal) {
      const wrapped = wrap(printable(text));
      unread += heightOf(wrapped);
      for (const piece of piecesOf(wrapped, pace.mode)) {
        output.write(paint(piece, style));
        const wait = readingTime(piece, pace);
        if (wait > 0) await sleep(wait, undefined, { signal: hurry }).catch(() => undefined);
      }
      output.write("\n");
    },
  };
}

export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** With spaces at which a line is never broken. */
export const unbroken = (text: string): string => text.replaceAll(" ", "\u00a0");
