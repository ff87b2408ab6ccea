import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Outline } from "../../../../../../shared/games/expedition/language/outline.ts";
import { ELEMENTS } from "../../../../../../shared/games/expedition/language/vocabulary.ts";
import { describedBy, isInvalid, problemsOf, type FormProblem } from "./problems.ts";

/** The room that a form is editing. Controls change its outline in place, and then call `changed`. */
export interface Editing {
  room: Outline;
  changed: () => void;
  tags: string[];
  followers: { id: string; title: string }[];
  /** Called when the author has finished typing the room that follows. */
  settleFollower: () => void;
  problems: FormProblem[];
}

export type Options = [value: string, label: string][];

export const partsOf = (parent: Outline, ...names: string[]): Outline[] =>
  parent.children.filter(({ name }) => names.includes(name));

export function valueOf({ target }: Event): string {
  const isControl =
    target instanceof HTMLInputElement ||
    target instanceof HTMLSelectElement ||
    target instanceof HTMLTextAreaElement;
  return isControl ? target.value : "";
}

/** An empty attribute is left out. */
export function set(
  { changed }: Editing,
  element: Outline,
  attribute: string,
  value: string,
): void {
  if (value === "") delete element.attributes[attribute];
  else element.attributes[attribute] = value;
  changed();
}

/** A value that the XML has and the list lacks is added to it, so that showing a room never changes it. */
export function menu(
  label: string,
  chosen: string,
  options: Options,
  pick: (value: string) => void,
  problems: FormProblem[] = [],
): TemplateResult {
  const all: Options = options.some(([value]) => value === chosen)
    ? options
    : [[chosen, chosen], ...options];
  return html`
    <select
      aria-label=${label}
      aria-invalid=${isInvalid(problems)}
      aria-describedby=${describedBy(problems)}
      @change=${(event: Event) => pick(valueOf(event))}
    >
      ${all.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  `;
}

export function attributeMenu(
  editing: Editing,
  element: Outline,
  attribute: string,
  label: string,
  options: Options,
): TemplateResult {
  const pick = (value: string) => set(editing, element, attribute, value);
  const problems = problemsOf(editing, element, attribute);
  return menu(label, element.attributes[attribute] ?? "", options, pick, problems);
}

/** A box for text or a number, held to the grammar's limits. `write` takes what is typed. */
export function box(
  editing: Editing,
  element: Outline,
  attribute: string,
  label: string,
  write = (value: string) => set(editing, element, attribute, value),
): TemplateResult {
  const rule = ELEMENTS[element.name]?.attributes[attribute];
  const problems = problemsOf(editing, element, attribute);
  return html`
    <input
      aria-label=${label}
      placeholder=${rule?.is === "number" ? nothing : label}
      type=${rule?.is === "number" ? "number" : "text"}
      maxlength=${rule?.is === "text" ? rule.longest : nothing}
      aria-invalid=${isInvalid(problems)}
      aria-describedby=${describedBy(problems)}
      .value=${live(element.attributes[attribute] ?? "")}
      @input=${(event: Event) => write(valueOf(event))}
    />
  `;
}

export function tick(
  editing: Editing,
  element: Outline,
  attribute: string,
  label: string,
): TemplateResult {
  const on = element.attributes[attribute] === "true";
  const toggle = () => set(editing, element, attribute, on ? "" : "true");
  return html`<label class="tick"
    ><input type="checkbox" .checked=${live(on)} @change=${toggle} />${label}</label
  >`;
}

export function prose(editing: Editing, element: Outline, label: string): TemplateResult {
  const problems = problemsOf(editing, element);
  const write = (event: Event) => {
    element.text = valueOf(event);
    editing.changed();
  };
  return html`<textarea
    aria-label=${label}
    placeholder=${label}
    rows="2"
    aria-invalid=${isInvalid(problems)}
    aria-describedby=${describedBy(problems)}
    .value=${live(element.text)}
    @input=${write}
  ></textarea>`;
}

/** Adds a part after the last of the kinds in `after`, which keeps a file in its usual order. */
export function adder(
  { changed }: Editing,
  label: string,
  parent: Outline,
  make: () => Outline,
  after: string[],
): TemplateResult {
  const add = () => {
    parent.children.splice(
      parent.children.findLastIndex(({ name }) => after.includes(name)) + 1,
      0,
      make(),
    );
    changed();
  };
  return html`<button type="button" class="chip" @click=${add}>+ ${label}</button>`;
}

export function remover(
  { changed }: Editing,
  label: string,
  parent: Outline,
  element: Outline,
): TemplateResult {
  const remove = () => {
    parent.children = parent.children.filter((child) => child !== element);
    changed();
  };
  return html`<button
    type="button"
    class="tool"
    aria-label="Remove ${label}"
    title="Remove"
    @click=${remove}
  >
    ✕
  </button>`;
}

export function notesOn({ notes }: Outline): TemplateResult[] {
  return notes.map(
    (note) => html`<small class="aside note">${note.replace(/^<!--|-->$/g, "")}</small>`,
  );
}
