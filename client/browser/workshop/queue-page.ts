import { html } from "lit-html";
import type { RoomCard } from "../../../shared/games/expedition/protocol/rooms.ts";
import { showLoaded } from "../shell/loading.ts";
import type { Page } from "../shell/router.ts";
import { api } from "../shell/server.ts";
import { roomRows } from "./cards.ts";
import { moderation } from "./moderation.ts";

export const page: Page = (outlet) => {
  const load = () => Promise.all([api.queue(), api.me()]);

  showLoaded(outlet, "The admins' queue", load, ([{ reported, worst, flagged }, me], desk) => {
    const tools = (room: RoomCard) => moderation(room, me, desk);
    const withReasons = (room: (typeof reported)[number]) => html`
      <span>${room.reasons.map((reason) => html`<small>“${reason}”</small>`)}</span>
      <button class="chip" @click=${() => desk.run("moderation", () => api.flag(room.id, false))}>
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
        ${desk.word("moderation")}
        ${section("Reported", reported.length, roomRows(reported, withReasons))}
        ${section("Worst rated", worst.length, roomRows(worst, tools))}
        ${section("Flagged", flagged.length, roomRows(flagged, tools))}
      </main>
    `;
  });
};
