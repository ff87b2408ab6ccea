import { html, nothing, type TemplateResult } from "lit-html";

export function shareButtons(url: string, text: string): TemplateResult {
  const share = () => navigator.share({ text, url }).catch(() => undefined);
  const mail = `mailto:?subject=${encodeURIComponent(text)}&body=${encodeURIComponent(url)}`;
  return html`
    <div class="buttons sharing">
      <button class="button" @click=${(event: Event) => copy(url, event)}>Copy link</button>
      ${"share" in navigator ? html`<button class="button" @click=${share}>Share</button>` : nothing}
      <a class="button" href=${mail}>Email</a>
    </div>
  `;
}

/** Copies text, and says so on the button that was pressed. */
async function copy(text: string, { currentTarget: button }: Event): Promise<void> {
  if (!(button instanceof HTMLElement)) return;
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.done = "Copied";
    setTimeout(() => delete button.dataset.done, 2000);
  } catch {
    // There is no clipboard over plain HTTP, or in most frames.
    prompt("Copy this:", text);
  }
}
