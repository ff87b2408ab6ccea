import { WORLD_LIMITS } from "../content/limits.ts";
import type { Condition, Described, Fact, FactKind, Variant } from "./model.ts";
import { commaList } from "./names.ts";
import type { Line } from "./outline.ts";
import type { Reader } from "./reader.ts";

/** The word that opens a fact, and what the rest of it names. Any other fact is a mark. */
const SUBJECTS: [FactKind, keyof Reader["names"]][] = [
  ["carrying", "item"],
  ["seen", "room"],
  ["in", "room"],
  ["friend in", "room"],
  ["near", "character"],
  ["gone", "character"],
  ["content", "character"],
  ["busy", "character"],
  ["robbed by", "character"],
];

/** Takes `[if condition]` off the front of a line. */
export function guardOf(written: Line, reader: Reader): { line: Line; when?: Condition } {
  const [, condition, text] = /^\[if ([^\]]{1,400})\] ?(.+)$/i.exec(written.text) ?? [];
  if (!reader.living || !condition || !text) return { line: written };
  return { line: { ...written, text }, when: readCondition(condition, written, reader) };
}

/** Facts with commas between them, each perhaps after "not". */
export function readCondition(text: string, line: Line, reader: Reader): Condition {
  const limit = "A condition can have # facts";
  const facts = reader.atMost(
    commaList(text),
    WORLD_LIMITS.factsInACondition,
    () => line.number,
    limit,
  );
  const when = facts.map((fact): Fact => {
    const plain = fact.replace(/^not /i, "");
    return { ...readFact(plain, line, reader), ...(plain !== fact && { not: true }) };
  });
  reader.conditions.push({ line: line.number, text, when });
  return when;
}

function readFact(text: string, line: Line, reader: Reader): Fact {
  if (text.toLowerCase() === "together") return { is: "together", id: 0 };
  const subject = SUBJECTS.find(([word]) => text.toLowerCase().startsWith(`${word} `));
  if (!subject) return { is: "mark", id: reader.mark(text) };

  const [is, kind] = subject;
  const id = reader.find(kind, text.slice(is.length).trim(), line, "that is never so");
  return id === undefined ? { is: "never", id: 0 } : { is, id };
}

/** Gives it back, for the lines that it runs on to. */
export function addVariant(thing: Described, when: Condition, line: Line, reader: Reader): Variant {
  const variant = { when, text: reader.text(line.text, line) };
  thing.variants = reader.added(thing.variants, variant, line);
  return variant;
}
