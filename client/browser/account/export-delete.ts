import { html, nothing, type TemplateResult } from "lit-html";
import type { Profile } from "../../../shared/protocol/player.ts";
import { eraseDraftsOf } from "../editor/drafts.ts";
import { action } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import { download } from "../shell/download.ts";
import { startAfresh } from "../shell/identity.ts";
import { client } from "../shell/server.ts";
import { passwordField } from "./login.ts";

export function exportDeleteCard(me: Profile): TemplateResult {
  return html`
    <section class="card">
      <h2>Your papers</h2>
      <p>Take a copy of everything that the Guild has on you, or have it burnt.</p>
      <div class="buttons">
        <button class="button" @click=${action(exportMe, { done: "It is in your downloads." })}>
          Export
        </button>
        <button class="button" @click=${action(() => askToDelete(me))}>Delete account</button>
      </div>
    </section>
  `;
}

async function exportMe(): Promise<void> {
  download("guildhall.json", JSON.stringify(await client.exportMe(), null, 2), "application/json");
}

function askToDelete(me: Profile): Promise<boolean> {
  return ask({
    title: `Delete ${me.name}?`,
    text: "Your adventurer, rooms, worlds, ratings, scores and solo games go for good. Stories that you shared with a party stay theirs.",
    fields: me.guest ? nothing : passwordField("password", "Your password", "current-password"),
    no: "Keep it all",
    yes: "Delete for good",
    async work(field) {
      await client.deleteMe(me.guest ? undefined : { password: field("password", "exact") });
      eraseDraftsOf(me.id);
      startAfresh("/adventurer", "Your page has been torn out of the ledger.");
    },
  });
}
