import { html, type TemplateResult } from "lit-html";
import { retryKey } from "../../../shell/action.ts";
import { go } from "../../../shell/router.ts";
import { ensureToken } from "../../../shell/server.ts";
import { expedition } from "./server.ts";

/** Plays one room now. The game's address says which page of the Workshop it was started from. */
export async function startTrial(xml: string): Promise<void> {
  await ensureToken();
  const { id } = await retryKey(["trial", xml], (key) => expedition.tryRoom(xml, { key }));
  go(`/play/${id}?from=${encodeURIComponent(location.pathname + location.search)}`);
}

export function trialEnding(): TemplateResult {
  const from = new URLSearchParams(location.search).get("from") ?? "";
  const page = /^\/workshop\/(edit|rooms)\b[\w/%?&=-]*$/.exec(from)?.[1];
  const name = page === "edit" ? "editor" : page ? "room" : "Workshop";
  return html`
    <div>
      <a class="button primary" href=${page ? from : "/workshop"}>Back to the ${name}</a>
    </div>
  `;
}
