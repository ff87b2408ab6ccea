// The checker's problems, moved from lines of XML to the form's fields.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Outline } from "../../../../../../shared/games/expedition/language/outline.ts";
import type { RoomProblem } from "../../../../../../shared/games/expedition/language/room.ts";
import {
  readXml,
  type Element,
  type Place,
} from "../../../../../../shared/games/expedition/language/xml.ts";
import { FIELD_NAMES, nameOfPart } from "./words.ts";

export interface FormProblem {
  /** The id of the line that tells of it in the form. */
  id: string;
  part: Outline;
  attribute: string | undefined;
  /** Such as "Choice 2 › What they do". */
  where: string;
  message: string;
  source: RoomProblem;
}

/** `room` is the outline of `xml`. */
export function formProblems(xml: string, room: Outline, problems: RoomProblem[]): FormProblem[] {
  const root = readXml(xml);
  if ("severity" in root) return [];

  return problems.map((source, index) => {
    const { element, part, trail } = partAt(source, root, room);
    const attribute =
      source.lacks ??
      Object.keys(element.attributes).find((name) => compare(element.placeOf(name), source) === 0);
    const names = new Set([...trail, FIELD_NAMES[attribute ?? ""] ?? []].flat());
    const where = [...names].join(" › ") || "The room";
    const message = source.say ?? source.message;
    return { id: `problem-${index}`, part, attribute, where, message, source };
  });
}

/** The innermost part that begins at or before a place. The two trees have the same shape. */
function partAt(
  place: Place,
  element: Element,
  part: Outline,
  trail: string[] = [],
): { element: Element; part: Outline; trail: string[] } {
  const index = element.children.findLastIndex((child) => compare(child.place, place) <= 0);
  const [inner, innerPart] = [element.children[index], part.children[index]];
  if (!inner || !innerPart) return { element, part, trail };
  return partAt(place, inner, innerPart, [...trail, titleOf(innerPart, part)]);
}

function titleOf(part: Outline, parent: Outline): string {
  if (part.name === "intro") return "What the party finds";
  const alike = parent.children.filter(({ name }) => name === part.name);
  const numbered = parent.name === "room" || alike.length > 1;
  return numbered ? `${nameOfPart(part)} ${alike.indexOf(part) + 1}` : nameOfPart(part);
}

const compare = (one: Place, other: Place): number =>
  one.line - other.line || one.column - other.column;

/** A part's problems, or only those of some of its attributes. */
export function problemsOf(
  { problems }: { problems: FormProblem[] },
  part: Outline,
  ...attributes: string[]
): FormProblem[] {
  return problems.filter(
    (problem) =>
      problem.part === part &&
      (attributes.length === 0 || attributes.includes(problem.attribute ?? "")),
  );
}

export const isInvalid = (problems: FormProblem[]): "true" | typeof nothing =>
  problems.length > 0 ? "true" : nothing;

export const describedBy = (problems: FormProblem[]): string | typeof nothing =>
  problems.map(({ id }) => id).join(" ") || nothing;

export function complaints(problems: FormProblem[]): TemplateResult[] {
  return problems.map(({ id, attribute, message, source }) => {
    const field = FIELD_NAMES[attribute ?? ""];
    return html`<small id=${id} class="field-problem ${source.severity}" tabindex="-1"
      >${field ? `${field}: ` : ""}${message}</small
    >`;
  });
}

/** Tells whether the form has a place for it. */
export function focusProblem({ id }: FormProblem): boolean {
  const place =
    document.querySelector<HTMLElement>(`[aria-describedby~="${id}"]`) ??
    document.getElementById(id);
  place?.focus({ preventScroll: true });
  place?.scrollIntoView({ block: "center" });
  return place !== null;
}
