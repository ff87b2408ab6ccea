import { parseXml, XmlDocumentType, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import type { RoomProblem } from "./room.ts";

export interface Place {
  line: number;
  column: number;
}

export interface Element {
  name: string;
  place: Place;
  attributes: Record<string, string | undefined>;
  /** Where an attribute is written, or the element itself if it has no such attribute. */
  placeOf(attribute: string): Place;
  /** Where some words of its text are written, or the element itself. */
  placeOfText(words: string): Place;
  children: Element[];
  text: string;
}

/** The parser's messages quote names from the file, which may be of any length. */
const LONGEST_NAME = 40;
const LONGEST_FAULT = 200;
const START = { line: 1, column: 1 };

/** Parses a file as editors really save it, keeping the place of everything in it. */
export function readXml(file: string): Element | RoomProblem {
  const source = leniently(file);
  const placeAt = placesIn(source);
  const fault = (place: Place, message: string): RoomProblem => ({
    ...place,
    severity: "error",
    message,
  });
  const doctype = "A room cannot have a DOCTYPE. Remove it.";

  function convert(node: XmlElement): Element {
    const written = source.slice(node.start, node.end);
    let offsets: Map<string, number> | undefined;
    const placeWithin = (offset: number) => placeAt(node.start + Math.max(offset, 0));
    return {
      name: node.name,
      place: placeAt(node.start),
      attributes: node.attributes,
      placeOf: (name) => placeWithin((offsets ??= attributesIn(written)).get(name) ?? 0),
      placeOfText: (words) => placeWithin(written.indexOf(words)),
      children: node.children.filter((child) => child instanceof XmlElement).map(convert),
      text: node.children.map((child) => (child instanceof XmlText ? child.text : "")).join(""),
    };
  }

  if (source.trim() === "")
    return fault(START, 'The file is empty. A room begins with <room title="…">.');
  try {
    const document = parseXml(source, { includeOffsets: true, preserveDocumentType: true });
    const declared = document.children.find((child) => child instanceof XmlDocumentType);
    if (declared) return fault(placeAt(declared.start), doctype);
    return document.root ? convert(document.root) : fault(START, "There is no <room> in the file.");
  } catch (error) {
    if (error instanceof RangeError) return fault(START, "The elements are nested far too deeply.");
    if (!(error instanceof XmlError)) throw error;

    const declared = source.search(/<!DOCTYPE/i);
    if (declared >= 0) return fault(placeAt(declared), doctype);

    // The parser counts whole characters, and notices a bare & only some way past it.
    const read = Array.from(source).slice(0, error.pos).join("");
    if (/reference|entity/i.test(error.message.split("\n")[0] ?? "")) {
      return fault(
        placeAt(source.lastIndexOf("&", read.length)),
        "XML cannot read this &. To write an & in text, write &amp;.",
      );
    }
    const place = placeAt(read.length);
    return fault(place, inAuthorsWords(error.message, source.split("\n").slice(0, place.line)));
  }
}

/** Where each attribute of an element's opening tag begins. */
function attributesIn(element: string): Map<string, number> {
  const attribute = /(\s+)([^\s=>]+)\s*=\s*(?:"[^"]*"|'[^']*')/gy;
  attribute.lastIndex = element.search(/[\s/>]/);
  const found = element.matchAll(attribute);
  return new Map(
    Array.from(found, ({ 1: gap = "", 2: name = "", index }) => [name, index + gap.length]),
  );
}

/** Forgives what no author would see. A declaration is blanked out, so that every place stays put. */
export function leniently(file: string): string {
  const text = file.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  return text.replace(/^\s*<\?xml\s[^>]*\?>/, (head) => head.replace(/[^\n]/g, " "));
}

function inAuthorsWords(message: string, linesSoFar: string[]): string {
  const fault = message.replace(/ \(line \d+, column \d+\)[^]*/, "");
  const unclosed = /^(?:Missing end tag for element|Unclosed start tag for element) `?([^`]+)/.exec(
    fault,
  );
  if (unclosed) {
    const name = (unclosed[1] ?? "").slice(0, LONGEST_NAME);
    const opens = (line: string) =>
      line.includes(`<${name}`) && !line.includes(`</${name}`) && !/\/>\s*$/.test(line);
    const opened = linesSoFar.findLastIndex(opens) + 1;
    return `<${name}>${opened ? `, from line ${opened},` : ""} is not closed properly. End it with </${name}> or />, and write a < in text as &lt;.`;
  }
  if (/Attribute value expected/.test(fault))
    return 'An attribute needs its value in straight quotes, as in id="pay".';
  return `This is not well-formed XML: ${fault.slice(0, LONGEST_FAULT)}.`;
}

function placesIn(source: string): (offset: number) => Place {
  const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => {
    let [index, beyond] = [0, starts.length];
    while (beyond - index > 1) {
      const middle = (index + beyond) >> 1;
      if ((starts[middle] ?? 0) <= offset) index = middle;
      else beyond = middle;
    }
    return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
  };
}

export const named = (parent: Element, name: string): Element[] =>
  parent.children.filter((child) => child.name === name);
