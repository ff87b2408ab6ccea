import cog from "icon:cog";
import d20 from "icon:dice-twenty-faces-twenty";
import { html, nothing, type TemplateResult } from "lit-html";
import { Refused } from "../../api/index.ts";
import { action, DECLINED, errorText, type ActionOptions } from "./action.ts";
import { settingsDialog } from "./settings.ts";

export function icon(outline: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
    <path d=${outline} />
  </svg>`;
}

/** The strip along the top of every page. A framed game's link home opens beside its host page. */
export function masthead(
  middle: unknown = nothing,
  page: { framed?: boolean; standalone?: unknown } = {},
): TemplateResult {
  const brand = html`${icon(d20)}<span class="wide-word">Guildhall</span>`;
  return html`
    <header class="masthead">
      ${page.standalone ? html`<span class="brand">${brand}</span>` : html`<a class="brand" href="/" target=${page.framed ? "_blank" : nothing}>${brand}</a>`}
      ${middle}
      <button
        class="tool"
        @click=${() => document.querySelector<HTMLDialogElement>("#settings")?.showModal()}
      >
        ${icon(cog)}<span class="wide-word">Settings</span>
      </button>
      ${settingsDialog()}
    </header>
  `;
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

/** A page that could not be fetched. If only the signal was at fault, it offers another try. */
export function failureNotice(title: string, error: unknown): TemplateResult {
  if (error instanceof Refused && !error.mayHaveArrived) return notice(title, error.message);
  // A browser does not fetch a script that has failed a second time, so the whole page is loaded again.
  const again = html`<a class="button primary" href=${location.href} target="_self">Try again</a>`;
  return notice("This door sticks", errorText(error), again);
}

export function uploadButton(
  label: string,
  take: (file: File) => unknown,
  accept?: string,
  options?: ActionOptions,
): TemplateResult {
  const chosen = action(({ target }: Event) => {
    if (!(target instanceof HTMLInputElement)) return DECLINED;
    const file = target.files?.[0];
    // Or picking the same file again would be no change.
    target.value = "";
    return file ? take(file) : DECLINED;
  }, options);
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
