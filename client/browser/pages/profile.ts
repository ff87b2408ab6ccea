import { html } from "lit-html";
import { capitalised } from "../../words.ts";
import { ABILITIES } from "../art/abilities.ts";
import { portrait } from "../art/portraits.ts";
import { bars } from "../history/charts.ts";
import { winRates } from "../history/record.ts";
import { shareButtons } from "../shell/clipboard.ts";
import { showLoaded } from "../shell/loading.ts";
import { setTitle, type Page } from "../shell/router.ts";
import { api } from "../shell/server.ts";
import { roomRows } from "../workshop/cards.ts";

const BEST_TRAIT = 18;

export const page: Page = (outlet, _leaving, id) => {
  const load = () =>
    Promise.all([api.player(id), api.record(id), api.games(), api.rooms({ author: id })]);

  showLoaded(outlet, "An adventurer", load, ([player, record, { games }, { rooms }]) => {
    const traits = ABILITIES.map((trait) => ({
      label: capitalised(trait),
      share: player.traits[trait] / BEST_TRAIT,
      figure: String(player.traits[trait]),
    }));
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
          </section>
        </div>
        <div>
          <section class="card">
            <h2>Record</h2>
            ${winRates(record, games)}
          </section>
          <section class="card" ?hidden=${rooms.length === 0}>
            <h2>Rooms</h2>
            ${roomRows(rooms)}
          </section>
        </div>
      </main>
    `;
  });
};
