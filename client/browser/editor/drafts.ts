import { html, type TemplateResult } from "lit-html";
import { recall, remember } from "../shell/storage.ts";

interface Kept {
  text: string;
  title: string;
}

/** Text that the server does not have yet, by the address of the page that it was typed on. */
function read(): Record<string, Kept> {
  try {
    return JSON.parse(recall("drafts") ?? "{}") as Record<string, Kept>;
  } catch {
    return {};
  }
}

export const keptDraft = (address: string): string | undefined => read()[address]?.text;

/** List items that link to the drafts whose address starts this way. */
export function draftRows(addressStart: string): TemplateResult[] {
  return Object.entries(read())
    .filter(([address]) => address.startsWith(addressStart))
    .map(
      ([address, { title }]) =>
        html`<li>
          <span
            ><a href=${address}>${title}</a> <small>Unsaved, and kept in this browser</small></span
          >
        </li>`,
    );
}

export function keepDraft(address: string, draft: Kept | undefined): void {
  remember("drafts", JSON.stringify({ ...read(), [address]: draft }));
}
