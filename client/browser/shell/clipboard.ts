import { html, nothing, type TemplateResult } from "lit-html";
import { action, DECLINED } from "./action.ts";

export function shareButtons(url: string, text: string): TemplateResult {
  const share = () => navigator.share({ text, url }).catch(() => undefined);
  const mail = `mailto:?subject=${encodeURIComponent(text)}&body=${encodeURIComponent(url)}`;
  return html`
    <div class="buttons sharing">
      <button class="button" @click=${copying(url)}>Copy link</button>
      ${"share" in navigator ? html`<button class="button" @click=${share}>Share</button>` : nothing}
      <a class="button" href=${mail}>Email</a>
    </div>
  `;
}

/** A listener that copies text, and says so. */
export const copying = (text: string): ((event: Event) => void) =>
  action(() => copy(text), { done: "Copied" });

async function copy(text: string): Promise<unknown> {
  try {
    return await navigator.clipboard.writeText(text);
  } catch {
    // There is no clipboard over plain HTTP, or in most frames.
    prompt("Copy this:", text);
    return DECLINED;
  }
}
