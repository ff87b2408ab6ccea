import { html } from "lit-html";
import { listed } from "../../../shared/text/english.ts";
import { loadView } from "../games/registry.ts";
import { rankingNote, resultCard } from "../play/results.ts";
import { action } from "../shell/action.ts";
import { shareButtons } from "../shell/clipboard.ts";
import { showLoaded } from "../shell/loader.ts";
import type { Page } from "../shell/router.ts";
import { client, startGame } from "../shell/server.ts";
import { hueStyle } from "../art/game-colour.ts";
import { playDaily } from "./daily.ts";

const today = () => new Date(client.now()).toISOString().slice(0, 10);

async function load(id: string) {
  const result = await client.sharedResult(id);
  const { game, details, won, score, rank, scoreLines } = result;
  const view = details && (await loadView(game));
  return { result, summary: view?.summary?.({ ...details, won, score, rank, scoreLines }) };
}

export const page: Page = (outlet, _leaving, id) => {
  showLoaded(
    outlet,
    "From the ledger",
    () => load(id),
    ({ result, summary }) => {
      const { game, title, names, daily, unranked, rank, score, story, watchable } = result;
      const play = action(() => (daily ? playDaily({ game }) : startGame({ game })));
      const who = html`<p>
          ${listed(names)} played ${title}${daily ? `, with the dice of ${daily}` : ""}.
        </p>
        <p class="told-saga" ?hidden=${!story}>${story}</p>
        ${rankingNote({ unranked })}`;
      return html`
        <main class="single" data-game=${game} .style=${hueStyle(game)}>
          ${resultCard(result, [summary, who])}
          <div class="buttons">
            <button class="button primary" @click=${play}>
              ${!daily || daily === today() ? "Do better" : "Try today's dice"}
            </button>
            <a class="button" href="/replay/${id}" ?hidden=${!watchable}>Watch the replay</a>
          </div>
          ${shareButtons(location.href, `${title}: “${rank}”, ${score} points. Beat that.`)}
        </main>
      `;
    },
  );
};
