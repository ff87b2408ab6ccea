import { html } from "lit-html";
import { capitalised } from "../../../shared/text/english.ts";
import { ABILITIES } from "../art/abilities.ts";
import { portrait } from "../art/portraits.ts";
import { bars } from "../history/charts.ts";
import { winRates } from "../history/record.ts";
import { askToReportName, REPORTED } from "../party/report.ts";
import { action } from "../shell/action.ts";
import { shareButtons } from "../shell/clipboard.ts";
import { showLoaded } from "../shell/loader.ts";
import { setTitle, type Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { collectSections } from "../games/registry.ts";

const BEST_TRAIT = 18;

export const page: Page = (outlet, _leaving, id) => {
  async function load() {
    const [me, player, record, { games }] = await Promise.all([
      client.me(),
      client.player(id),
      client.record(id),
      client.games(),
    ]);
    const gameCards = await collectSections(games, (sections) => sections.profile?.(id));
    return { me, player, record, games, gameCards };
  }

  showLoaded(outlet, "An adventurer", load, ({ me, player, record, games, gameCards }) => {
    const traits = ABILITIES.map((trait) => ({
      label: capitalised(trait),
      share: player.traits[trait] / BEST_TRAIT,
      figure: String(player.traits[trait]),
    }));
    const report = action(
      () => askToReportName(player.name, (reason) => client.reportPlayer(id, reason)),
      REPORTED,
    );
    setTitle(player.name);

    return html`
      <main class="lobby">
        <div>
          <section class="card">
            <h2 class="named">${portrait(player)}${player.name}</h2>
            <p class="aside">${player.quirks.join(" · ") || "No reputation yet."}</p>
            <p ?hidden=${!player.looking}>Looking for a party.</p>
            ${bars("Traits", traits)}
            ${shareButtons(location.href, `${player.name}, of the Guildhall`)}
            <p ?hidden=${!me || me.id === id}>
              <button class="chip" @click=${report}>Report this name</button>
            </p>
          </section>
        </div>
        <div>
          <section class="card">
            <h2>Record</h2>
            ${winRates(record, games)}
          </section>
          ${gameCards}
        </div>
      </main>
    `;
  });
};
