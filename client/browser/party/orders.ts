// What a player, and most of all a host, can do about the others at the table.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { SeatCard, SeatOrder } from "../../api/index.ts";
import { isOver } from "../../common/sessions.ts";
import type { PlaySession } from "../session/play-session.ts";
import { action, type ActionOptions } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import { client } from "../shell/server.ts";
import { askToReportName, REPORTED } from "./report.ts";

/** The menu on a seat's row. Anyone may report a name, or take over from a host who is away. */
export function orders({ narrator }: PlaySession, card: SeatCard): unknown {
  const { id, seats, seat } = narrator.latest;
  const own = seats[seat ?? -1];
  if (!own || own === card || own.left || (card.bot && !card.left)) return nothing;

  // Seats in a lobby close up when somebody leaves, so the order finds its seat when it is sent.
  const find = ({ name } = card) => ({
    seat: (narrator.latest.seats.find((one) => one.name === name) ?? card).seat,
    name,
  });
  const give = (order: SeatOrder["action"], whom = card) =>
    client.manageSeat(id, { action: order, ...find(whom) });
  const report = () =>
    askToReportName(card.name, (reason) => client.report(id, { ...find(), reason }));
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
    narrator.latest.chatOff
      ? nothing
      : card.muted
        ? chip("Unmute", () => give("unmute"))
        : chip("Mute", () => give("mute")),
    chip("Remove", remove),
  ];
  const asGuest =
    card.host && !card.connected ? chip("Take over as host", () => give("host", own)) : nothing;

  return html`
    <details class="seat-menu">
      <summary aria-label="Options for ${card.name}">⋯</summary>
      <span class="chips card" data-one-at-a-time>
        ${isOver(narrator.latest) ? nothing : own.host ? asHost : asGuest}
        ${chip("Report", report, REPORTED)}
      </span>
    </details>
  `;
}

/** It closes its menu once the work is done. */
function chip(label: string, work: () => Promise<unknown>, options?: ActionOptions): unknown {
  const press = action(async ({ target }: Event) => {
    const menu = target instanceof Element ? target.closest("details") : null;
    const outcome = await work();
    menu?.removeAttribute("open");
    return outcome;
  }, options);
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
