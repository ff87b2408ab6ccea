import {
  parseXml,
  XmlComment,
  XmlElement,
  XmlProcessingInstruction,
  XmlText,
  type XmlNode,
} from "@rgrove/parse-xml";
import { leniently, readXml } from "./xml.ts";

/**
 * A room's file as a tree that a form can edit. It keeps all that was written, right or wrong, and
 * loses only the layout.
 */
export interface Outline {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Outline[];
  /** The comments that stand before it, as written. They move with it. */
  notes: string[];
  /** The comments inside it, after its last child. */
  endNotes: string[];
}

const WIDTH = 100;

export function part(
  name: string,
  attributes: Record<string, string> = {},
  children: Outline[] = [],
): Outline {
  return { name, attributes, text: "", children, notes: [], endNotes: [] };
}

/** Gives the whole file, whose one child is the room; or nothing, if the XML is not well formed. */
export function readOutline(xml: string): Outline | undefined {
  if ("severity" in readXml(xml)) return undefined;
  return fill(part(""), parseXml(leniently(xml), { preserveComments: true }).children);
}

function fill(outline: Outline, nodes: XmlNode[]): Outline {
  for (const node of nodes) {
    if (node instanceof XmlText) outline.text += node.text;
    if (node instanceof XmlComment) outline.endNotes.push(`<!-- ${node.content.trim()} -->`);
    if (node instanceof XmlProcessingInstruction)
      outline.endNotes.push(`<?${node.name} ${node.content}?>`);
    if (node instanceof XmlElement) {
      const child = fill(part(node.name, { ...node.attributes }), node.children);
      outline.children.push({ ...child, notes: outline.endNotes.splice(0) });
    }
  }
  return { ...outline, text: oneLine(outline.text) };
}

export function writeOutline(file: Outline): string {
  return `${[...file.children.flatMap((child) => linesOf(child, "")), ...file.endNotes].join("\n")}\n`;
}

function linesOf(
  { name, attributes, text, children, notes, endNotes }: Outline,
  indent: string,
): string[] {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(value).replaceAll('"', "&quot;")}"`,
  );
  const open = `${indent}<${name}${written.join("")}`;
  const inner = `${indent}  `;
  const words = escaped(oneLine(text));
  const before = notes.map((note) => indent + note);

  if (children.length === 0 && endNotes.length === 0) {
    const line = words ? `${open}>${words}</${name}>` : `${open}/>`;
    if (!words || line.length <= WIDTH) return [...before, line];
  }
  return [
    ...before,
    `${open}>`,
    ...wrapped(words, WIDTH - inner.length).map((line) => inner + line),
    ...children.flatMap((child, index) => [
      ...gap(child, children[index - 1], indent),
      ...linesOf(child, inner),
    ]),
    ...endNotes.map((note) => inner + note),
    `${indent}</${name}>`,
  ];
}

/** A blank line parts the intro, the choices and the resolutions. */
function gap(child: Outline, previous: Outline | undefined, indent: string): string[] {
  return indent === "" && previous && previous.name !== child.name ? [""] : [];
}

function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** What XML cannot hold at all is dropped. */
function escaped(text: string): string {
  return text
    .replace(/[\t\n\r]/g, " ")
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}
