import { html, nothing, type TemplateResult } from "lit-html";
import type { Leaderboard } from "../../../shared/protocol/history.ts";
import { portrait } from "../art/portraits.ts";
import { action } from "../shell/action.ts";
import { showLoaded } from "../shell/loader.ts";
import { loadPaged, type Paged } from "../shell/paged.ts";
import type { Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { hueStyle } from "../art/game-colour.ts";
import { playDaily } from "./daily.ts";

const PLACES = 10;

type Entry = Leaderboard["entries"][number];

async function load() {
  const [{ games }, me] = await Promise.all([client.games(), client.me()]);
  const stories = games.flatMap((game) =>
    [undefined, ...(game.chapters ?? [])].map((chapter) => ({ game, chapter })),
  );
  const boards = await Promise.all(
    stories.map(async ({ game, chapter }) => {
      const [today, ever] = await Promise.all([
        loadBoard(game.id, chapter?.id, true),
        loadBoard(game.id, chapter?.id, false),
      ]);
      return { game, chapter, today, ever };
    }),
  );
  return { boards, needsPassword: me?.guest ?? true };
}

function loadBoard(
  game: string,
  chapter: string | undefined,
  daily: boolean,
): Promise<Paged<Entry>> {
  async function fetchPage(offset: number) {
    const { entries, more } = await client.leaderboard(game, {
      chapter,
      daily,
      offset,
      limit: PLACES,
    });
    return { items: entries, more };
  }
  return loadPaged(fetchPage, ({ playerId }) => playerId);
}

export const page: Page = (outlet) => {
  showLoaded(outlet, "The honours board", load, ({ boards, needsPassword }) => {
    return html`
      <main class="lobby" data-one-at-a-time>
        <p class="aside preface">
          Everyone gets the same dice today, and only a first try counts.
          <span ?hidden=${!needsPassword}
            >To be on that board, <a href="/adventurer?keep">set a password</a>.</span
          >
        </p>
        ${boards.map(
          ({ game, chapter, today, ever }) => html`
            <section
              class="card"
              data-game=${game.id}
              data-chapter=${chapter?.id ?? nothing}
              .style=${hueStyle(game.id)}
            >
              <h2>
                ${chapter?.title ?? game.title} ${chapter && html`<small>${game.title}</small>`}
              </h2>
              <h3>Today's dice</h3>
              ${board(today, "Nobody yet today.")}
              <button
                class="button"
                @click=${action(() => playDaily({ game: game.id, options: chapter?.options }))}
              >
                Play today's dice
              </button>
              <h3>All time</h3>
              ${board(ever, "The gold paint is still in the tin.")}
            </section>
          `,
        )}
      </main>
    `;
  });
};

function board(list: Paged<Entry>, whenEmpty: string): unknown {
  return list.items.length > 0 ? list.draw(places) : html`<p class="aside">${whenEmpty}</p>`;
}

function places(entries: Entry[]): TemplateResult {
  const rows = entries.map(
    (entry) => html`
      <li>
        <strong>${entry.place}</strong>${portrait(entry, (entry.playerId.codePointAt(0) ?? 0) % 4)}
        <span
          ><a href="/profile/${entry.playerId}">${entry.name}</a> <small>${entry.rank}</small></span
        >
        <strong>${entry.score}</strong>
      </li>
    `,
  );
  return html`<ol class="rows">
    ${rows}
  </ol>`;
}
