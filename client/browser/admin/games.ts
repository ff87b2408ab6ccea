import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { ChatLine, ManagedSession } from "../../api/index.ts";
import { listed } from "../../../shared/text/english.ts";
import type { DeskTab } from "../plugin/game-sections.ts";
import { ask } from "../shell/ask.ts";
import type { Loader } from "../shell/loader.ts";
import { loadPaged, pagesOf } from "../shell/paged.ts";
import { chip } from "./player-tools.ts";
import { playerAddress } from "./players.ts";
import { admin, PAGE } from "./server.ts";
import { when } from "./time.ts";

export const chatAddress = (id: string): string => `/admin?tab=games&chat=${id}`;

export const gamesTab = (query: URLSearchParams): DeskTab => ({
  title: "Games",
  load() {
    const chat = query.get("chat");
    return chat ? loadChat(chat) : loadGames(query.get("player") ?? undefined);
  },
});

async function loadGames(player: string | undefined) {
  const list = await loadPaged(
    pagesOf("sessions", (offset) => admin.sessions({ player, offset, limit: PAGE })),
    ({ id }) => id,
  );
  return (loader: Loader) => html`
    <section class="card" aria-label="Games in play">
      <h2>${player ? "One player's games" : "Games in play"}</h2>
      <p class="aside" ?hidden=${list.items.length > 0}>
        Nobody is playing. The monsters are having a lie-down.
      </p>
      ${list.draw(
        (games) =>
          html`<ul class="rows">
            ${repeat(
              games,
              ({ id }) => id,
              (one) => gameRow(one, loader),
            )}
          </ul>`,
      )}
    </section>
  `;
}

function gameRow(game: ManagedSession, loader: Loader): unknown {
  const { id, title, status, visibility, turn, seats, chatOpen, updatedAt } = game;
  const people = seats.filter(({ playerId }) => playerId);
  const names = people.map(
    ({ name, playerId = "", bot }, index) =>
      html`${index > 0 ? ", " : ""}<a href=${playerAddress(playerId)}>${name}</a
        >${bot ? " (left)" : ""}`,
  );
  const close = () =>
    ask({
      title: "Close this game?",
      text: `${title} ends at once for ${listed(people.map(({ name }) => name))}, with no result. It cannot be opened again.`,
      no: "Let them play",
      yes: "Close it",
      work: () => loader.after(() => admin.closeSession(id)),
    });

  return html`<li>
    <span>
      <strong>${title}</strong>: ${names}
      <small
        >${status === "lobby" ? "In the lobby" : `Turn ${turn}`} · ${visibility} · last played
        ${when(updatedAt)}</small
      >
    </span>
    <span class="chips" data-one-at-a-time>
      ${visibility === "public" ? html`<a class="chip" href="/play/${id}">Watch</a>` : nothing}
      ${chatOpen ? html`<a class="chip" href=${chatAddress(id)}>Chat</a>` : nothing}
      ${chip("Close", close)}
    </span>
  </li>`;
}

async function loadChat(id: string) {
  const list = await loadPaged(
    pagesOf("lines", (offset) => admin.chat(id, { offset, limit: PAGE })),
    ({ seq }) => String(seq),
  );
  const lineRow = ({ seq, text, playerId, removed }: ChatLine, loader: Loader) =>
    html`<li>
      <span>${removed ? html`<em>${text}</em>` : text}</span>
      <span class="chips">
        ${playerId ? html`<a class="chip" href=${playerAddress(playerId)}>Who</a>` : nothing}
        ${removed ? nothing : removeChip(id, seq, text, loader)}
      </span>
    </li>`;

  return (loader: Loader) => html`
    <section class="card" aria-label="Chat">
      <h2>This game's chat, the latest first</h2>
      <p class="aside" ?hidden=${list.items.length > 0}>Nothing has been said.</p>
      ${list.draw(
        (lines) =>
          html`<ul class="rows">
            ${repeat(
              lines,
              ({ seq }) => seq,
              (one) => lineRow(one, loader),
            )}
          </ul>`,
      )}
    </section>
  `;
}

export function removeChip(id: string, seq: number, text: string, loader: Loader): unknown {
  return chip("Remove line", () =>
    ask({
      title: "Remove this line?",
      text: html`<q>${text}</q><br />It is erased for everyone, and cannot be brought back.`,
      no: "Keep it",
      yes: "Remove it",
      work: () => loader.after(() => admin.removeLine(id, seq)),
    }),
  );
}
