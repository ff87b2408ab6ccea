import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { action } from "../shell/action.ts";
import { client } from "../shell/server.ts";
import { recall } from "../shell/storage.ts";

const EVERY_MS = 4000;
const SHOWN = 2;

/** Shows invitations on whatever page is open, to a player who is looking for a party. */
export function watchForInvites(): void {
  const corner = Object.assign(document.createElement("aside"), { className: "invites" });
  corner.setAttribute("aria-label", "Invitations");
  corner.setAttribute("aria-live", "polite");

  async function look(): Promise<void> {
    const wanted =
      recall("looking") &&
      client.tokens.get() &&
      !document.hidden &&
      !location.pathname.startsWith("/join");
    if (!wanted) return corner.remove();
    const page = await client.invites({ limit: SHOWN }).catch(() => undefined);
    // With no signal, what is shown stays.
    if (!page) return;
    const { invites, more } = page;
    if (invites.length === 0) return corner.remove();

    const cards = repeat(
      invites,
      ({ session }) => session,
      ({ session, code, from, title }) => html`
        <div class="card">
          <p><strong>${from}</strong> wants you in their party for ${title}.</p>
          <div class="buttons">
            <a class="button primary" href="/join/${code}">Join</a>
            <button class="button" @click=${action(() => client.declineInvite(session).then(look))}>
              No, thanks
            </button>
          </div>
        </div>
      `,
    );
    render(
      [cards, html`<p class="card aside" ?hidden=${!more}>More are waiting behind these.</p>`],
      corner,
    );
    if (!corner.isConnected) document.body.append(corner);
  }
  setInterval(() => void look(), EVERY_MS);
}
