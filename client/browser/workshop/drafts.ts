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

export function keptDrafts(): { address: string; title: string }[] {
  return Object.entries(read()).map(([address, { title }]) => ({ address, title }));
}

export function keepDraft(address: string, draft: Kept | undefined): void {
  remember("drafts", JSON.stringify({ ...read(), [address]: draft }));
}
