import { html, type TemplateResult } from "lit-html";
import type { Profile } from "../../../shared/protocol/player.ts";
import type { Loader } from "../shell/loader.ts";
import { openDialog } from "../shell/parts.ts";
import { client } from "../shell/server.ts";

export function exportDeleteCard(me: Profile, loader: Loader): TemplateResult {
  const erase = () =>
    loader.run("login", client.deleteMe, "Your page has been torn out of the ledger.");
  return html`
    <section class="card">
      <h2>Your papers</h2>
      <p>Take a copy of everything that the Guild has on you, or have it burnt.</p>
      ${loader.message("papers")}
      <div class="buttons">
        <button class="button" @click=${() => loader.run("papers", download)}>Export</button>
        <button class="button" @click=${() => openDialog("deleting")}>Delete account</button>
      </div>
      <dialog id="deleting" class="card" aria-labelledby="deleting-title">
        <form method="dialog">
          <h2 id="deleting-title">Delete ${me.name}?</h2>
          <p>
            Your adventurer, rooms, ratings, scores and solo games go for good. Stories that you
            shared with a party stay theirs.
          </p>
          <div class="buttons">
            <button class="button primary">Keep it all</button>
            <button class="button" @click=${erase}>Delete for good</button>
          </div>
        </form>
      </dialog>
    </section>
  `;
}

async function download(): Promise<void> {
  const file = new Blob([JSON.stringify(await client.exportMe(), null, 2)], {
    type: "application/json",
  });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: "guildhall.json",
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
