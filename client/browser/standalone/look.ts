import screen from "icon:laptop";
import picture from "icon:wood-frame";
import { html, type TemplateResult } from "lit-html";
import { icon } from "../shell/parts.ts";
import { go } from "../shell/router.ts";
import { recall, remember } from "../shell/storage.ts";

export type Look = "pictures" | "terminal";

const ROOT = document.documentElement;
/** What `guildhall export --look` wrote into the page. */
const SITE_LOOK = ROOT.dataset.look;

/** The address decides the look, or else the visitor's last choice, or else the site. */
export function applyLook(): Look {
  const wanted =
    new URLSearchParams(location.search).get("look") ?? recall("site.look") ?? SITE_LOOK;
  const look = wanted === "terminal" ? "terminal" : "pictures";
  ROOT.dataset.look = look;
  return look;
}

export function lookButton(look: Look): TemplateResult {
  const [other, word, outline] =
    look === "terminal" ? ["pictures", "Pictures", picture] : ["terminal", "Terminal", screen];
  function change(): void {
    remember("site.look", other);
    go(location.pathname, "replaceState");
  }
  return html`<button class="tool" @click=${change}>
    ${icon(outline)}<span class="wide-word">${word}</span>
  </button>`;
}
