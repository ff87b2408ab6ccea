import { html, nothing } from "lit-html";
import type { GameSections } from "../../plugin/game-sections.ts";
import { loadPaged, pagesOf } from "../../shell/paged.ts";
import { ownRooms, roomRows } from "./rooms/cards.ts";
import { expedition } from "./rooms/server.ts";
import { QUEUE } from "./rooms/queue-address.ts";
import { titlesCard } from "./titles.ts";
import { loadLibrary } from "./workshop/library.ts";
import { startersCard } from "./workshop/starters-card.ts";

const queueLink = html`<a class="button queue-link" data-game="expedition" href=${QUEUE}
  >The admins' queue</a
>`;

const PAGE = 10;

const roomsBy = (author: string) =>
  loadPaged(
    pagesOf("rooms", (offset) => expedition.rooms({ author, offset, limit: PAGE })),
    ({ id }) => id,
  );

export const sections: GameSections = {
  async workshop(me) {
    const [mine, library] = await Promise.all([me && roomsBy("me"), loadLibrary()]);
    return {
      start: await startersCard(),
      work: html`<div data-game="expedition">${ownRooms(mine)}</div>
        ${me?.admin ? queueLink : nothing}`,
      below: library,
    };
  },

  admin: async (me) => (await import("./workshop/queue.ts")).queueTab(me),

  adventurer: async (me) => [await titlesCard(me.id, true), ownRooms(await roomsBy("me"))],

  async profile(playerId) {
    const list = await roomsBy(playerId);
    return html`${await titlesCard(playerId, false)}
      <section class="card" ?hidden=${list.items.length === 0}>
        <h2>Rooms</h2>
        ${list.draw(roomRows)}
      </section>`;
  },
};
