import { html } from "lit-html";
import { listed } from "../../words.ts";
import { resultCard } from "../play/results.ts";
import { shareButtons } from "../shell/clipboard.ts";
import { showLoaded } from "../shell/loading.ts";
import type { Page } from "../shell/router.ts";
import { api, startGame } from "../shell/server.ts";

export const page: Page = (outlet, _leaving, id) => {
  showLoaded(
    outlet,
    "From the ledger",
    () => api.result(id),
    (result, desk) => {
      const { game, title, names, daily, rank, score, watchable } = result;
      const play = () => desk.run("play", () => startGame({ game }));
      const who = html`<p>
        ${listed(names)} played ${title}${daily ? `, with the dice of ${daily}` : ""}.
      </p>`;
      return html`
        <main class="single" data-game=${game}>
          ${resultCard(result, who)}
          <div class="buttons">
            <button class="button primary" @click=${play}>Do better</button>
            <a class="button" href="/replay/${id}" ?hidden=${!watchable}>Watch the replay</a>
          </div>
          ${desk.word("play")}
          ${shareButtons(location.href, `${title}: “${rank}”, ${score} points. Beat that.`)}
        </main>
      `;
    },
  );
};
