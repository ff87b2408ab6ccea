import { html } from "lit-html";
import { listed } from "../../common/words.ts";
import { resultCard } from "../play/results.ts";
import { shareButtons } from "../shell/clipboard.ts";
import { showLoaded } from "../shell/loader.ts";
import type { Page } from "../shell/router.ts";
import { client, startGame } from "../shell/server.ts";
import { hueStyle } from "../art/game-colour.ts";

export const page: Page = (outlet, _leaving, id) => {
  showLoaded(
    outlet,
    "From the ledger",
    () => client.sharedResult(id),
    (result, loader) => {
      const { game, title, names, daily, rank, score, watchable } = result;
      const play = () => loader.run("play", () => startGame({ game }));
      const who = html`<p>
        ${listed(names)} played ${title}${daily ? `, with the dice of ${daily}` : ""}.
      </p>`;
      return html`
        <main class="single" data-game=${game} .style=${hueStyle(game)}>
          ${resultCard(result, who)}
          <div class="buttons">
            <button class="button primary" @click=${play}>Do better</button>
            <a class="button" href="/replay/${id}" ?hidden=${!watchable}>Watch the replay</a>
          </div>
          ${loader.message("play")}
          ${shareButtons(location.href, `${title}: “${rank}”, ${score} points. Beat that.`)}
        </main>
      `;
    },
  );
};
