import { html, nothing, type TemplateResult } from "lit-html";
import type { Outline } from "../../../../../../shared/games/expedition/language/outline.ts";
import {
  FIGURES,
  MEASURES,
} from "../../../../../../shared/games/expedition/language/vocabulary.ts";
import {
  attributeMenu,
  box,
  menu,
  notesOn,
  partsOf,
  remover,
  tick,
  type Editing,
  type Options,
} from "./fields.ts";
import { complaints, problemsOf } from "./problems.ts";
import { choicesOf, GATE_PEOPLE, peopleIn, plain } from "./words.ts";

/** Each kind of condition, by the attribute that makes it so. Earlier ones win, as in the checker. */
const KINDS = {
  before: "this was picked earlier",
  chose: "someone picked",
  first: "the first pick was",
  last: "the last pick was",
  most: "the most picks went to",
  all: "everyone picked",
  told: "this was told",
  stat: "a stat or trait of",
  quirk: "a quirk of",
  who: "there is",
};
type Kind = keyof typeof KINDS;
const isKind = (word: string): word is Kind => word in KINDS;
const GATE_KINDS = ["stat", "quirk", "who"];

/** One `<if>`, as a sentence. */
export function condition(editing: Editing, parent: Outline, element: Outline): TemplateResult {
  const gate = parent.name === "choice";
  const offered: Options = Object.entries(KINDS).filter(
    ([kind]) => !gate || GATE_KINDS.includes(kind),
  );
  const { attributes } = element;
  const kind = attributes.trait
    ? "stat"
    : (Object.keys(KINDS)
        .filter(isKind)
        .find((name) => name in attributes) ?? "quirk");

  const become = (next: string) => {
    if (isKind(next)) element.attributes = startingAttributes(next, editing.room);
    editing.changed();
  };
  return html`
    <div class="sentence" role="group" aria-label="Condition">
      ${notesOn(element)}<span>${gate ? "Only if" : "If"}</span>
      ${menu("Kind of condition", kind, offered, become)} ${details(editing, element, kind, gate)}
      ${tick(editing, element, "not", "the opposite")}
      ${remover(editing, "this condition", parent, element)}
      ${complaints(problemsOf(editing, element))}
    </div>
  `;
}

export function startingAttributes(kind: Kind, room: Outline): Record<string, string> {
  const [first = "", second = first] = choicesOf(room).map(([id]) => id);
  switch (kind) {
    case "before":
      return { chose: first, before: second };
    case "told":
      return { told: namedResolutions(room)[0]?.[0] ?? "" };
    case "stat":
      return { stat: "strength", atLeast: "13" };
    case "quirk":
      return { quirk: "Lucky" };
    case "who":
      return { who: "ghosts" };
    default:
      return { [kind]: first };
  }
}

function details(editing: Editing, element: Outline, kind: Kind, gate: boolean): unknown {
  const { room } = editing;
  const choice = (attribute: string, label = "Choice") =>
    attributeMenu(editing, element, attribute, label, choicesOf(room));
  const who = attributeMenu(
    editing,
    element,
    "who",
    "Who",
    gate ? GATE_PEOPLE : [["", "anyone"], ...peopleIn(room)],
  );
  const every = element.attributes.who ? tick(editing, element, "every", "all of them") : nothing;

  switch (kind) {
    case "before":
      return html`${choice("chose")}<span>than</span>${choice("before", "Later choice")}`;
    case "chose":
      return html`${choice("chose")}${range(editing, element)}`;
    case "told":
      return attributeMenu(editing, element, "told", "Earlier resolution", namedResolutions(room));
    case "stat":
      return html`${who}${measure(editing, element)}${range(editing, element)}${every}`;
    case "quirk":
      return html`${who}${box(editing, element, "quirk", "Quirk")}${every}`;
    case "who":
      return who;
    default:
      return choice(kind);
  }
}

/** The XML may say `trait` or `stat`. `stat` can name either, so that is what a change writes. */
export function measure(editing: Editing, element: Outline): TemplateResult {
  const { attributes } = element;
  return menu(
    "Stat or trait",
    attributes.stat ?? attributes.trait ?? "",
    plain(element.name === "if" ? FIGURES : MEASURES),
    (value) => {
      delete attributes.trait;
      attributes.stat = value;
      editing.changed();
    },
    problemsOf(editing, element, "stat", "trait"),
  );
}

function range(editing: Editing, element: Outline): TemplateResult {
  if ("exactly" in element.attributes)
    return html`<span>exactly</span>${box(editing, element, "exactly", "Exactly")}`;
  return html`
    <span>at least</span>${box(editing, element, "atLeast", "At least")}
    <span>at most</span>${box(editing, element, "atMost", "At most")}
  `;
}

function namedResolutions(room: Outline): Options {
  return partsOf(room, "resolution").flatMap(({ attributes: { id } }): Options =>
    id ? [[id, id]] : [],
  );
}
