import { html, nothing, type TemplateResult } from "lit-html";
import { part, type Outline } from "../../../../../../shared/games/expedition/language/outline.ts";
import { ABILITIES } from "../../../../art/abilities.ts";
import { condition, measure, startingAttributes } from "./conditions.ts";
import {
  adder,
  attributeMenu,
  box,
  menu,
  notesOn,
  partsOf,
  prose,
  remover,
  tick,
  type Editing,
  type Options,
} from "./fields.ts";
import { complaints, problemsOf } from "./problems.ts";
import { choicesOf, nameOfPart, peopleIn, plain } from "./words.ts";

const OUTCOMES: Options = [
  ["", "the room goes on"],
  ["success", "the room is won"],
  ["failure", "the room is lost"],
];

export function resolutions(editing: Editing): TemplateResult {
  const { room, changed } = editing;
  const all = partsOf(room, "resolution");

  // The last resolution must catch whatever is left, so a new one goes before it.
  const add = () => {
    const made = part("resolution", { outcome: "success" }, [
      part("if", startingAttributes("chose", room)),
      part("text"),
    ]);
    const last = all.at(-1);
    room.children.splice(last ? room.children.indexOf(last) : room.children.length, 0, made);
    changed();
  };
  return html`
    <section class="card">
      <h2>What comes of it</h2>
      <p class="aside">
        These are tried from the top. Each that fits is told, until one wins or loses the room. The
        last must always fit. A word in braces becomes those players' names.
      </p>
      ${all.map((resolution, index) => resolutionCard(editing, resolution, index, all))}
      <button type="button" class="chip" @click=${add}>+ Resolution</button>
    </section>
  `;
}

function resolutionCard(
  editing: Editing,
  resolution: Outline,
  index: number,
  all: Outline[],
): TemplateResult {
  const { room } = editing;
  const who = choicesOf(room)[0]?.[0] ?? "party";
  const anywhere = ["if", "roll", "text", "change", "award"];

  return html`
    <fieldset class="part">
      <legend>Resolution ${index + 1}</legend>
      <span class="corner">
        ${mover(editing, "Move up", "↑", resolution, all[index - 1])}
        ${mover(editing, "Move down", "↓", resolution, all[index + 1])}
        ${remover(editing, "this resolution", room, resolution)}
      </span>
      ${notesOn(resolution)}
      ${complaints(problemsOf(editing, resolution))}${resolution.children.map((child) => row(editing, resolution, child))}
      <div class="sentence">
        <span>and</span>${attributeMenu(editing, resolution, "outcome", "Outcome", OUTCOMES)}
        ${box(editing, resolution, "id", "Name (optional)")}
      </div>
      <div class="chips">
        ${adder(editing, "Condition", resolution, () => part("if", startingAttributes("chose", room)), ["if"])}
        ${adder(editing, "Roll", resolution, () => part("roll", { who, trait: "strength", dc: "12" }), ["if", "roll"])}
        ${adder(editing, "Text", resolution, () => part("text"), ["if", "roll", "text"])}
        ${adder(editing, "Change", resolution, () => part("change", { who, stat: "health", by: "-2" }), anywhere)}
        ${adder(editing, "Quirk", resolution, () => part("award", { who }), anywhere)}
      </div>
    </fieldset>
  `;
}

function row(editing: Editing, resolution: Outline, element: Outline): TemplateResult {
  if (element.name === "if") return condition(editing, resolution, element);
  return html`
    <div class="sentence" role="group" aria-label=${nameOfPart(element)}>
      ${notesOn(element)}${sentence(editing, element)}${remover(editing, `this ${nameOfPart(element).toLowerCase()}`, resolution, element)}
      ${complaints(problemsOf(editing, element))}
    </div>
  `;
}

function sentence(editing: Editing, element: Outline): unknown {
  const people = peopleIn(editing.room);
  const who = attributeMenu(editing, element, "who", "Who", people);

  switch (element.name) {
    case "roll":
      return html`
        <span>If</span>${who}<span>can roll</span
        >${attributeMenu(editing, element, "trait", "Trait", plain(ABILITIES))}
        <span>against</span>${box(editing, element, "dc", "Difficulty")}
      `;
    case "text":
      return html`${prose(editing, element, "What happens")}${namer(editing, element, people)}`;
    case "change":
      return html`
        <span>Change</span
        >${measure(editing, element)}<span>of</span>${who}<span>by</span>${box(editing, element, "by", "Amount")}
        ${attributeMenu(editing, element, "per", "Multiplied by", [["", "once"], ...people.map(([value, label]): Options[number] => [value, `for each of ${label}`])])}
        ${tick(editing, element, "split", "shared out")}
      `;
    case "award":
      return html`<span>Give</span>${who}<span>the quirk</span
        >${box(editing, element, "quirk", "Quirk")}`;
    default:
      return html`<span>“${element.name}” is not part of a room.</span>`;
  }
}

/** Adds names to a text, for an author who has not met the braces. */
function namer({ changed }: Editing, text: Outline, people: Options): TemplateResult {
  return menu("Add the names of", "", [["", "Add the names of…"], ...people], (who) => {
    if (who) text.text = `${text.text.trimEnd()} {${who}} `.trimStart();
    changed();
  });
}

function mover(
  { room, changed }: Editing,
  label: string,
  arrow: string,
  one: Outline,
  other: Outline | undefined,
): unknown {
  if (!other) return nothing;
  const swap = () => {
    room.children = room.children.map((child) =>
      child === one ? other : child === other ? one : child,
    );
    changed();
  };
  return html`<button type="button" class="tool" aria-label=${label} title=${label} @click=${swap}>
    ${arrow}
  </button>`;
}
