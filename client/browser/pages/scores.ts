import { html, type TemplateResult } from "lit-html";
import type { Leaderboard } from "../../../shared/protocol/history.ts";
import { portrait } from "../art/portraits.ts";
import { showLoaded } from "../shell/loader.ts";
import type { Page } from "../shell/router.ts";
import { client, startGame } from "../shell/server.ts";
import { hueStyle } from "../art/game-colour.ts";

const PLACES = 10;

async function load() {
  const { games } = await client.games();
  return Promise.all(
    games.map(async (game) => ({
      game,
      today: await client.leaderboard(game.id, { daily: true, limit: PLACES }),
      ever: await client.leaderboard(game.id, { limit: PLACES }),
    })),
  );
}

export const page: Page = (outlet) => {
  showLoaded(outlet, "The honours board", load, (boards, loader) => {
    const playDaily = (game: string) => loader.run(game, () => startGame({ game, daily: true }));
    return html`
      <main class="lobby">
        <p class="aside preface">
          Everyone gets the same dice today, and only a first try counts. To be on that board,
          <a href="/adventurer">set a password</a>.
        </p>
        ${boards.map(
          ({ game, today, ever }) => html`
            <section class="card" data-game=${game.id} .style=${hueStyle(game.id)}>
              <h2>${game.title}</h2>
              <h3>Today's dice</h3>
              ${board(today, "Nobody yet today.")}
              <button class="button" @click=${() => playDaily(game.id)}>Play today's dice</button>
              ${loader.message(game.id)}
              <h3>All time</h3>
              ${board(ever, "The gold paint is still in the tin.")}
            </section>
          `,
        )}
      </main>
    `;
  });
};

function board({ entries }: Leaderboard, whenEmpty: string): TemplateResult {
  if (entries.length === 0) return html`<p class="aside">${whenEmpty}</p>`;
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
