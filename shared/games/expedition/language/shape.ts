import { advice, error, quoted } from "./faults.ts";
import type { RoomProblem } from "./room.ts";
import { changeBound, ELEMENTS, ID_PATTERN, type ElementRule, type Value } from "./vocabulary.ts";
import { named, type Element } from "./xml.ts";

const ID = new RegExp(`^${ID_PATTERN}$`);

/** Holds an element and all that is in it to the grammar. */
export function* shapeProblems(element: Element): Generator<RoomProblem> {
  const rule = ELEMENTS[element.name];
  if (!rule) return;
  yield* attributeProblems(element, rule);
  yield* textProblems(element, rule);
  yield* childProblems(element, rule);
}

function* attributeProblems(element: Element, { attributes }: ElementRule): Generator<RoomProblem> {
  const { name, place } = element;
  const rules = new Map(Object.entries(attributes));

  for (const [attribute, value = ""] of Object.entries(element.attributes)) {
    // An editor adds these to find the XSD.
    if (/^(xmlns|xsi:)/.test(attribute)) continue;
    const rule = rules.get(attribute);
    const faultOf = (subject: string) =>
      rule && valueFault(subject, value.trim(), boundsFor(element, attribute) ?? rule);
    if (attribute === "tags" && rule && value.trim() === "") continue;
    const fault = rule
      ? faultOf(attribute)
      : `<${name}> has no attribute called ${quoted(attribute)}${advice(attribute, [...rules.keys()])}`;
    if (fault) yield error(element.placeOf(attribute), fault, { say: faultOf("This") });
  }
  for (const [attribute, { required, about }] of rules) {
    if (required && element.attributes[attribute] === undefined) {
      yield error(place, `<${name}> needs ${attribute}="…". ${about}`, {
        say: "Fill this in.",
        lacks: attribute,
      });
    }
  }
}

/** How far a change may go depends on what it changes. */
function boundsFor({ name, attributes }: Element, attribute: string): Value | undefined {
  const measure = attributes.stat ?? attributes.trait;
  if (name !== "change" || attribute !== "by" || !measure) return undefined;
  const bound = changeBound(measure.trim());
  return { is: "number", min: -bound, max: bound };
}

function valueFault(subject: string, value: string, rule: Value): string | undefined {
  if (value === "") return `${subject} is empty. Fill it in.`;

  switch (rule.is) {
    case "text":
      return value.length > rule.longest
        ? `${subject} is longer than ${rule.longest} characters.`
        : undefined;
    case "word":
      if (rule.words.includes(value)) return undefined;
      return `${subject} cannot be ${quoted(value)}${advice(value, rule.words)}`;
    case "number":
      if (!/^[+-]?\d+$/.test(value))
        return `${subject} must be a whole number, not ${quoted(value)}.`;
      if (Number(value) >= rule.min && Number(value) <= rule.max) return undefined;
      return `${subject} is ${quoted(value)}, which is out of bounds: keep it from ${rule.min} to ${rule.max}.`;
    case "id":
      if (ID.test(value)) return undefined;
      return `${quoted(value)} cannot be an id. Use one word of up to 32 letters, digits and hyphens that starts with a letter.`;
    case "choices":
    case "who":
      return undefined;
  }
}

function* textProblems(element: Element, rule: ElementRule): Generator<RoomProblem> {
  const { name, place } = element;
  const text = element.text.trim();

  if (rule.text === undefined) {
    const [line = ""] = text.split("\n");
    const where = name === "resolution" ? "Put it in <text>" : "Remove it, or make it a comment";
    if (text)
      yield error(
        element.placeOfText(line),
        `<${name}> has loose text in it, ${quoted(line)}. ${where}.`,
      );
  } else if (text === "") {
    yield error(place, `<${name}> is empty. Write something in it.`, { say: "Fill this in." });
  } else if (text.replace(/\s+/g, " ").length > rule.text) {
    const fault = `is longer than ${rule.text} characters.`;
    yield error(place, `<${name}> ${fault}`, { say: `This ${fault}` });
  }
}

function* childProblems(element: Element, { children = {} }: ElementRule): Generator<RoomProblem> {
  const { name } = element;
  const allowed = Object.keys(children);

  for (const child of element.children) {
    if (allowed.includes(child.name)) yield* shapeProblems(child);
    else
      yield error(
        child.place,
        `<${name}> cannot hold an element called ${quoted(child.name)}${advice(child.name, allowed)}`,
      );
  }
  for (const [kind, [fewest, most]] of Object.entries(children)) {
    const found = named(element, kind);
    const extra = found[most];
    if (found.length < fewest) {
      yield error(element.place, `<${name}> has no <${kind}>, and needs one.`, {
        say: `It has no ${kind}. Add one.`,
      });
    }
    if (extra) {
      yield error(extra.place, `<${name}> can hold no more than ${most} of <${kind}>.`, {
        say: `A ${name} can have no more than ${most} of these.`,
      });
    }
  }
}
