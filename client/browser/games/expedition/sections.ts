import { html, nothing } from "lit-html";
import type { GameSections } from "../../plugin/game-sections.ts";
import { ownRooms, roomRows } from "./rooms/cards.ts";
import { expedition } from "./rooms/server.ts";
import { loadLibrary } from "./workshop/library.ts";
import { startersCard } from "./workshop/starters-card.ts";

const queueLink = html`<a class="button queue-link" data-game="expedition" href="/workshop/queue"
  >The admins' queue</a
>`;

export const sections: GameSections = {
  async workshop(me) {
    const [mine, library] = await Promise.all([
      me && expedition.rooms({ author: "me", limit: 100 }),
      loadLibrary(),
    ]);
    return {
      start: startersCard(),
      work: html`<div data-game="expedition">${ownRooms(mine?.rooms ?? [])}</div>
        ${me?.admin ? queueLink : nothing}`,
      below: library,
    };
  },

  adventurer: async () => ownRooms((await expedition.rooms({ author: "me" })).rooms),

  async profile(playerId) {
    const { rooms } = await expedition.rooms({ author: playerId });
    return html`<section class="card" ?hidden=${rooms.length === 0}>
      <h2>Rooms</h2>
      ${roomRows(rooms)}
    </section>`;
  },
};
