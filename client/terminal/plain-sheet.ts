import { plainSheet, type Sheet, type SheetEntry } from "../common/plain-sheet.ts";
import type { Line, Style } from "./io/screen.ts";

const INDENT = "  ";
/** A longer cell pushes the rest of its own row along, and not every row. */
const WIDEST_COLUMN = 32;

/** The sheet of a game that has no terminal code, drawn from its view. */
export function plainSheetLines(view: Record<string, unknown>): Line[] {
  return sheetLines(plainSheet(view), INDENT);
}

function sheetLines({ entries, more }: Sheet, indent: string): Line[] {
  return [...entries.flatMap((entry) => entryLines(entry, indent)), ...moreLines(more, indent)];
}

function entryLines(entry: SheetEntry, indent: string): Line[] {
  const label: Line = [indent, [`${entry.label}:`, "bold"]];
  const inner = indent + INDENT;
  switch (entry.kind) {
    case "text":
      return [[...label, ` ${entry.text}`]];
    case "list":
      return [
        label,
        ...entry.items.map((item) => [`${inner}- ${item}`]),
        ...moreLines(entry.more, inner),
      ];
    case "table":
      return [
        label,
        ...tableLines(entry.columns, entry.rows, inner),
        ...moreLines(entry.more, inner),
      ];
    case "group":
      return [label, ...sheetLines(entry, inner)];
  }
}

function tableLines(columns: string[], rows: string[][], indent: string): Line[] {
  const widths = columns.map((column, index) =>
    Math.min(WIDEST_COLUMN, Math.max(column.length, ...rows.map((row) => row[index]?.length ?? 0))),
  );
  const line = (cells: string[], style: Style): Line => {
    const padded = cells.map((cell, index) => cell.padEnd(widths[index] ?? 0));
    return [indent, [padded.join("  ").trimEnd(), style]];
  };
  return [line(columns, "dim"), ...rows.map((row) => line(row, "reset"))];
}

function moreLines(more: number, indent: string): Line[] {
  return more > 0 ? [[indent, [`and ${more} more`, "dim"]]] : [];
}
