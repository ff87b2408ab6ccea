import { html, nothing, type TemplateResult } from "lit-html";
import type { PlaySession } from "../session/play-session.ts";
import { action } from "../shell/action.ts";
import { copying } from "../shell/clipboard.ts";
import { client } from "../shell/server.ts";

/** Lets a seated player put the game on a television, and take it off. */
export function screenCard(session: PlaySession): TemplateResult | typeof nothing {
  const { id, seat, seats, screens } = session.narrator.latest;
  if (seat === null || seats[seat]?.left) return nothing;

  const add = action(() =>
    session.after(client.addScreen(id).then((made) => (session.screen = made))),
  );
  const end = action(() =>
    session.after(client.endScreens(id).then(() => (session.screen = undefined))),
  );
  const made = screens ? session.screen : undefined;
  const ways =
    made &&
    html` <p>
        On the television, open <strong>${made.url.replace(/^\w+:\/\/|#.*/g, "")}</strong> and enter
      </p>
      <p class="screen-code" role="group" aria-label="The screen's code">${made.code}</p>
      <p class="aside">The code works once, for ten minutes. The link goes on working.</p>`;

  return html`
    <section class="card big-screen" aria-label="Big screen" data-one-at-a-time>
      ${ways ?? html`<p class="aside">${screens ? "This game is on a big screen." : "In one room? A television can show the game, and takes no seat."}</p>`}
      <div class="buttons">
        ${made ? html`<a class="button" href=${made.url} target="_blank">Open it here</a><button class="button" @click=${copying(made.url)}>Copy its link</button>` : nothing}
        <button class="button" @click=${add}>
          ${made ? "New code" : screens ? "Add another" : "Use a big screen"}
        </button>
        <button class="button" ?hidden=${!screens} @click=${end}>Turn it off</button>
      </div>
    </section>
  `;
}
