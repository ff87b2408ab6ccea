import { html } from "lit-html";
import { whoAmI } from "../account/me.ts";
import { collectSections } from "../games/registry.ts";
import { showLoaded } from "../shell/loader.ts";
import type { Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";

async function load() {
  const [me, { games }] = await Promise.all([whoAmI(), client.games()]);
  return collectSections(games, (sections) => sections.workshop?.(me));
}

/** Where players make things for games. Everything on it comes from the games. */
export const page: Page = (outlet) => {
  showLoaded(outlet, "The Workshop", load, (parts) => {
    const column = (cards: unknown[]) => html`<div ?hidden=${!cards.some(Boolean)}>${cards}</div>`;
    return html`
      <main class="workshop">
        <div class="lobby">
          <p class="aside preface" ?hidden=${parts.length > 0}>
            The benches are bare. No game here takes anything that you could make.
            <a href="/">Back to the hall</a>.
          </p>
          ${column(parts.map(({ start }) => start))} ${column(parts.map(({ work }) => work))}
        </div>
        ${parts.map(({ below }) => below)}
      </main>
    `;
  });
};
