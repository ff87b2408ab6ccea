import { html } from "lit-html";
import type { RoomCard } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { showLoaded } from "../../../shell/loader.ts";
import type { Page } from "../../../shell/router.ts";
import { client } from "../../../shell/server.ts";
import { roomRows } from "../rooms/cards.ts";
import { moderation } from "./moderation.ts";
import { expedition } from "../rooms/server.ts";

export const page: Page = (outlet) => {
  const load = () => Promise.all([expedition.adminQueue(), client.me()]);

  showLoaded(outlet, "The admins' queue", load, ([{ reported, worst, flagged }, me], loader) => {
    const tools = (room: RoomCard) => me && moderation(room, me, loader);
    const withReasons = (room: (typeof reported)[number]) => html`
      <span>${room.reasons.map((reason) => html`<small>“${reason}”</small>`)}</span>
      <button
        class="chip"
        @click=${() => loader.run("moderation", () => expedition.flagRoom(room.id, false))}
      >
        It is fine
      </button>
      ${tools(room)}
    `;
    const section = (title: string, count: number, rows: unknown) => html`
      <section class="card" aria-label=${title}>
        <h2>${title}</h2>
        ${count > 0 ? rows : html`<p class="aside">Nothing here. Put the kettle on.</p>`}
      </section>
    `;

    return html`
      <main class="single">
        ${loader.message("moderation")}
        ${section("Reported", reported.length, roomRows(reported, withReasons))}
        ${section("Worst rated", worst.length, roomRows(worst, tools))}
        ${section("Flagged", flagged.length, roomRows(flagged, tools))}
      </main>
    `;
  });
};
