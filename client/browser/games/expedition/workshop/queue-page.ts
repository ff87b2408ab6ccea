import { html } from "lit-html";
import type { Queue, RoomCard } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { showLoaded } from "../../../shell/loader.ts";
import { loadPaged, type Paged } from "../../../shell/paged.ts";
import type { Page } from "../../../shell/router.ts";
import { client } from "../../../shell/server.ts";
import { roomRows } from "../rooms/cards.ts";
import { moderation } from "./moderation.ts";
import { expedition } from "../rooms/server.ts";
import "./queue.css";

type Row = RoomCard & { reasons?: string[] };

async function load() {
  const [first, me] = await Promise.all([expedition.adminQueue(), client.me()]);
  const list = (name: keyof Queue["more"]) =>
    loadPaged<Row>(
      async (offset) => {
        const queue = offset === 0 ? first : await expedition.adminQueue({ offset });
        return { items: queue[name], more: queue.more[name] };
      },
      ({ id }) => id,
    );
  return {
    me,
    reported: await list("reported"),
    worst: await list("worst"),
    flagged: await list("flagged"),
  };
}

export const page: Page = (outlet) => {
  showLoaded(outlet, "The admins' queue", load, ({ me, reported, worst, flagged }, loader) => {
    const tools = (room: Row) => html`
      <span class="reasons" ?hidden=${!room.reasons}>
        ${room.reasons?.map((reason) => html`<small>“${reason}”</small>`)}
      </span>
      <span class="chips" data-one-at-a-time>
        <button
          class="chip"
          ?hidden=${!room.reasons}
          @click=${loader.action(() => expedition.flagRoom(room.id, false))}
        >
          It is fine
        </button>
        ${me && moderation(room, me, loader)}
      </span>
    `;
    const section = (title: string, list: Paged<Row>) => html`
      <section class="card queue" aria-label=${title}>
        <h2>${title}</h2>
        <p class="aside" ?hidden=${list.items.length > 0}>Nothing here. Put the kettle on.</p>
        ${list.draw((rooms) => roomRows(rooms, tools))}
      </section>
    `;

    return html`
      <main class="single">
        ${section("Reported", reported)} ${section("Worst rated", worst)}
        ${section("Flagged", flagged)}
      </main>
    `;
  });
};
