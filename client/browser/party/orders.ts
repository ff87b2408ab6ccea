// What a host can do about the others at the table.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { SeatCard, SeatOrder } from "../../api/index.ts";
import { isOver } from "../../common/sessions.ts";
import type { PlaySession } from "../session/play-session.ts";
import { action } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import { client } from "../shell/server.ts";

/** The menu on a seat's row. Anyone may take over from a host who is away. */
export function orders({ narrator }: PlaySession, card: SeatCard): unknown {
  const { id, seats, seat } = narrator.latest;
  const own = seats[seat ?? -1];
  if (!own || own === card || own.left || (card.bot && !card.left)) return nothing;
  if (isOver(narrator.latest) || (!own.host && (!card.host || card.connected))) return nothing;

  // Seats in a lobby close up when somebody leaves, so the order finds its seat when it is sent.
  const give = (order: SeatOrder["action"], { name } = card) => {
    const now = narrator.latest.seats.find((one) => one.name === name) ?? card;
    return client.manageSeat(id, { action: order, seat: now.seat, name });
  };
  const remove = () =>
    ask({
      title: `Remove ${card.name}?`,
      text: "They lose their seat, and cannot come back unless you let them.",
      no: "Keep them",
      yes: `Remove ${card.name}`,
      work: () => give("kick"),
    });
  const asHost = [
    card.bot ? nothing : chip("Make host", () => give("host")),
    card.muted ? chip("Unmute", () => give("unmute")) : chip("Mute", () => give("mute")),
    chip("Remove", remove),
  ];

  return html`
    <details class="seat-menu">
      <summary aria-label="Options for ${card.name}">⋯</summary>
      <span class="chips card" data-one-at-a-time>
        ${own.host ? asHost : chip("Take over as host", () => give("host", own))}
      </span>
    </details>
  `;
}

/** It closes its menu once the work is done. */
function chip(label: string, work: () => Promise<unknown>): unknown {
  const press = action(async ({ target }: Event) => {
    const menu = target instanceof Element ? target.closest("details") : null;
    await work();
    menu?.removeAttribute("open");
  });
  return html`<button class="chip" @click=${press}>${label}</button>`;
}

export function removedPlayers({ narrator: { latest } }: PlaySession): unknown {
  const { id, removed = [] } = latest;
  if (removed.length === 0 || isOver(latest)) return nothing;

  const row = (name: string) => {
    const done = `${name} can join again, by the same link.`;
    return html`<li>
      <span>${name} <small>removed</small></span>
      <button class="chip" @click=${action(() => client.readmit(id, name), { done })}>
        Let back in
      </button>
    </li>`;
  };
  return html`<ul class="rows" aria-label="Removed players">
    ${repeat(removed, (name) => name, row)}
  </ul>`;
}
