import cog from "icon:cog";
import d20 from "icon:dice-twenty-faces-twenty";
import { html, nothing, type TemplateResult } from "lit-html";
import { settingsDialog } from "./settings.ts";

export function icon(outline: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
    <path d=${outline} />
  </svg>`;
}

/** The strip along the top of every page. A framed game's link home opens beside its host page. */
export function masthead(middle: unknown = nothing, framed = false): TemplateResult {
  return html`
    <header class="masthead">
      <a class="brand" href="/" target=${framed ? "_blank" : nothing}>
        ${icon(d20)}<span class="wide-word">Guildhall</span>
      </a>
      ${middle}
      <button class="tool" @click=${() => openDialog("settings")}>
        ${icon(cog)}<span class="wide-word">Settings</span>
      </button>
      ${settingsDialog()}
    </header>
  `;
}

export function openDialog(id: string): void {
  document.querySelector<HTMLDialogElement>(`dialog#${id}`)?.showModal();
}

/** A whole page that has only one thing to say. */
export function notice(title: string, text: string, way?: TemplateResult): TemplateResult {
  return html`
    <main class="notice card">
      <h1>${title}</h1>
      <p>${text}</p>
      ${way ?? html`<a class="button primary" href="/">Back to the hall</a>`}
    </main>
  `;
}

export function errorNote(text: string | undefined): TemplateResult {
  return html`<p class="complaint" role="alert" ?hidden=${!text}>${text}</p>`;
}

export function uploadButton(
  label: string,
  take: (file: File) => unknown,
  accept?: string,
): TemplateResult {
  const chosen = ({ target }: Event) => {
    const file = target instanceof HTMLInputElement ? target.files?.[0] : undefined;
    if (file) take(file);
  };
  return html`<label class="button upload">
    ${label}<input class="unseen" type="file" accept=${accept ?? nothing} @change=${chosen} />
  </label>`;
}

export function meter(label: string, value: number, most: number): TemplateResult {
  return html`
    <span
      class="meter ${value <= most / 3 ? "low" : ""}"
      role="img"
      aria-label="${label}: ${value} of ${most}"
    >
      <span class="track"
        ><span class="fill" .style=${`width: ${(100 * value) / most}%`}></span
      ></span>
      <span class="figure">${value}/${most}</span>
    </span>
  `;
}

/** Gives a field's text, without the spaces around it unless they matter, as in a password. */
type Field = (name: string, spaces?: "exact") => string;

/** Handles a form's submission in the page, with a reader for its text fields. */
export function submitted(handle: (field: Field, form: HTMLFormElement) => unknown) {
  return (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement)) return;

    const data = new FormData(form, event.submitter);
    handle((name, spaces) => {
      const value = data.get(name);
      if (typeof value !== "string") return "";
      return spaces ? value : value.trim();
    }, form);
  };
}
