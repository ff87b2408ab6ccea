import { isRecord } from "../../shared/protocol/patch.ts";
import { capitalised } from "../../shared/text/english.ts";

/** One labelled part of a sheet. `more` counts what there was no room for. */
export type SheetEntry = { label: string } & (
  | { kind: "text"; text: string }
  | { kind: "list"; items: string[]; more: number }
  | { kind: "table"; columns: string[]; rows: string[][]; more: number }
  | ({ kind: "group" } & Sheet)
);

export interface Sheet {
  entries: SheetEntry[];
  more: number;
}

/** A view may be any size, and the sheet must stay something to glance at. */
const MAX = { depth: 3, entries: 20, items: 12, columns: 5, characters: 200, label: 40 };

/** Lays out any game's view, for a game that has no code of its own to draw it. */
export function plainSheet(view: Record<string, unknown>, depth = 1): Sheet {
  const fields = presentFields(view);
  return {
    entries: fields
      .slice(0, MAX.entries)
      .map(([key, value]) => entryOf(labelOf(key), value, depth)),
    more: Math.max(0, fields.length - MAX.entries),
  };
}

function entryOf(label: string, value: unknown, depth: number): SheetEntry {
  if (isRecord(value) && depth < MAX.depth && presentFields(value).length > 0)
    return { label, kind: "group", ...plainSheet(value, depth + 1) };

  const items = presentItems(value);
  if (items.length === 0) return { label, kind: "text", text: textOf(value) };

  const shown = items.slice(0, MAX.items);
  const more = items.length - shown.length;
  if (!shown.every(isRecord))
    return { label, kind: "list", items: shown.map((item) => textOf(item)), more };

  const allKeys = new Set(shown.flatMap((row) => presentFields(row).map(([key]) => key)));
  const keys = [...allKeys].slice(0, MAX.columns);
  const rows = shown.map((row) => keys.map((key) => textOf(row[key])));
  return { label, kind: "table", columns: keys.map(labelOf), rows, more };
}

/** Any value as one short line. What is nested more than `depth` deep becomes an ellipsis. */
function textOf(value: unknown, depth = 2): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return String(Number(value.toFixed(2)));
  if (typeof value === "string") return shortened(value, MAX.characters);
  if (!isPresent(value)) return "";
  if (depth === 0) return "…";

  const parts = isRecord(value)
    ? presentFields(value).map(([key, field]) => `${labelOf(key)}: ${textOf(field, depth - 1)}`)
    : presentItems(value).map((item) => textOf(item, depth - 1));
  return shortened(parts.join(", "), MAX.characters) || "none";
}

/** "votesLeft" and "votes_left" become "Votes left". Capitals that run together, as in "maxHP", stay. */
function labelOf(key: string): string {
  const spaced = key.replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|_+/gu, " ").trim();
  const lowered = spaced.replace(/(?<= )\p{Lu}(?=\p{Ll})/gu, (capital) => capital.toLowerCase());
  return shortened(capitalised(lowered), MAX.label);
}

function shortened(text: string, most: number): string {
  const characters = Array.from(text);
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

const isPresent = (value: unknown): boolean => value !== null && value !== undefined;

const presentFields = (record: Record<string, unknown>) =>
  Object.entries(record).filter(([, value]) => isPresent(value));

const presentItems = (value: unknown): unknown[] =>
  Array.isArray(value) ? value.filter(isPresent) : [];
