import { within } from "../../../engine/numbers.ts";
import { printableLine } from "../../../text/printable.ts";

/** A line of the file, trimmed. Blank lines mean nothing, and are left out. */
export interface Line {
  number: number;
  text: string;
}

export type Entry = [Line, ...Line[]];

export interface Section {
  heading: Line;
  /** The heading in lower case, without its colon. */
  name: string;
  entries: Entry[];
}

export interface Outline {
  header: Line[];
  sections: Section[];
}

const SECTION_END = /^={2,}$/;
const ENTRY_END = /^-{2,}$/;
const STANDARD_HEADING = /^(items|rooms|exits|characters) ?:$/i;
const ANY_HEADING = /^[\p{L} ]{1,40}:?$/u;

/** Cuts a file into its header, its sections and their entries, without reading any of them. */
export function outlineOf(source: string): Outline {
  const outline: Outline = { header: [], sections: [] };
  let section: Section | undefined;
  let entry: Entry | undefined;
  let inHeader = true;

  for (const line of linesOf(source)) {
    if (SECTION_END.test(line.text)) {
      inHeader = false;
      section = entry = undefined;
    } else if (ENTRY_END.test(line.text)) {
      entry = undefined;
    } else if (opensSection(line, entry) || (!inHeader && !section)) {
      inHeader = false;
      entry = undefined;
      section = { heading: line, name: nameOf(line), entries: [] };
      // A `===` where `---` was meant leaves an entry with no heading above it.
      const last = outline.sections.at(-1);
      if (last && isStrayEntry(line)) (section = last).entries.push((entry = [line]));
      else outline.sections.push(section);
    } else if (!section) {
      outline.header.push(line);
    } else if (entry) {
      entry.push(line);
    } else {
      section.entries.push((entry = [line]));
    }
  }
  return outline;
}

function linesOf(source: string): Line[] {
  return source
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ number: index + 1, text: printableLine(text) }))
    .filter(({ text }) => text !== "");
}

/** A heading counts even where the `===` before it was forgotten. A room may have an `Items:` line. */
function opensSection({ text }: Line, entry: Entry | undefined): boolean {
  return STANDARD_HEADING.test(text) && !(entry && /^(items|characters)/i.test(text));
}

function isStrayEntry({ text }: Line): boolean {
  const bareHeading = /^(items|rooms|exits|characters|npcs|limits|hints|ranks)$/i.test(text);
  return !text.endsWith(":") && !bareHeading && !text.includes(":");
}

function nameOf({ text }: Line): string {
  return ANY_HEADING.test(text) ? text.replace(":", "").trim().toLowerCase() : text;
}

export interface Field {
  /** In lower case, without spaces: `Current room` is "currentroom". */
  name: string;
  value: string;
}

/** Reads `name: value` or `name=value`, where the name is at most three words. */
export function fieldOf({ text }: Line): Field | undefined {
  const [whole, name] = /^([A-Za-z]{1,24}(?: [A-Za-z]{1,24}){0,2}) ?[:=]/.exec(text) ?? [];
  if (!whole || !name) return undefined;
  return { name: name.replaceAll(" ", "").toLowerCase(), value: text.slice(whole.length).trim() };
}

export const isYes = (value: string): boolean => /^(true|yes|on|1)$/i.test(value);

const LARGEST = 1_000_000;

/** Rounded, and held within a million either way. */
export function numberOf(text: string): number | undefined {
  if (!/^[+-]?\d+(\.\d+)?$/.test(text)) return undefined;
  return within({ min: -LARGEST, max: LARGEST }, Math.round(Number(text))) || 0;
}
