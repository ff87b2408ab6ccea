import crown from "icon:crown";
import { html, nothing, type TemplateResult } from "lit-html";
import type { SeatOrder } from "../../../shared/protocol/party.ts";
import type { SeatCard } from "../../../shared/protocol/session.ts";
import { capitalised } from "../../words.ts";
import { ABILITIES } from "../art/abilities.ts";
import { portrait } from "../art/portraits.ts";
import type { MemberLook } from "../games/views.ts";
import type { Table } from "../play/table.ts";
import { icon } from "../shell/parts.ts";
import { api } from "../shell/server.ts";

/** Everyone at the table: who is here, who has picked, and their traits. */
export function partyPanel(table: Table): TemplateResult {
  const { seats, size, status } = table.narrator.latest;
  const empty = Array.from({ length: status === "lobby" ? size - seats.length : 0 });

  return html`
    <section class="card party" aria-label="The party">
      <ul>
        ${seats.map((seat) => member(table, seat))}
        ${empty.map(() => html`<li class="member empty"><span class="portrait"></span><span class="aside">An empty seat</span></li>`)}
      </ul>
    </section>
  `;
}

function member(table: Table, card: SeatCard): TemplateResult {
  const {
    traits = card.traits,
    quirks = card.quirks ?? [],
    figures,
    note,
    faded,
    plain,
  } = lookOf(table, card);
  const own = card.seat === table.narrator.latest.seat;

  return html`
    <li class="member ${faded ? "faded" : ""}">
      ${badge(table, card)}
      <span class="who">
        <strong>${card.name}</strong>
        ${card.host && table.narrator.latest.size > 1 ? html`<span role="img" aria-label="host">${icon(crown)}</span>` : nothing}
        <small
          >${[own ? "you" : presence(card), note, card.muted && "muted"].filter(Boolean).join(", ")}</small
        >
        ${orders(table, card)}
      </span>
      <span class="figures-line">${figures}</span>
      <span class="traits" ?hidden=${plain}>
        ${traits && ABILITIES.map((ability) => html`<span title=${capitalised(ability)}><small>${ability.slice(0, 3)}</small> ${traits[ability]}</span>`)}
      </span>
      <span class="quirks" ?hidden=${plain ?? quirks.length === 0} title=${quirks.join(", ")}
        >${quirks.toReversed().join(" · ")}</span
      >
    </li>
  `;
}

function lookOf({ narrator: { told }, view }: Table, { seat }: SeatCard): MemberLook {
  return (told.begun && view.member?.(told, seat)) || {};
}

function presence({ bot, left, connected }: SeatCard): string {
  if (left) return "left";
  if (bot) return "bot";
  return connected ? "" : "away";
}

/** The portrait, with a tick once its seat has picked. Ticks wait until the story has caught up. */
function badge({ narrator: { latest, state } }: Table, card: SeatCard): TemplateResult {
  const picked = latest.status === "playing" && state === "idle" && !card.awaited;
  return html`
    <span class="badge">
      ${portrait(card, card.seat)}
      ${picked ? html`<span class="tick-mark" role="img" aria-label="${card.name} has picked">✓</span>` : nothing}
    </span>
  `;
}

export function partyGlance(table: Table): TemplateResult[] {
  return table.narrator.latest.seats.map((card) => {
    const { glance, faded } = lookOf(table, card);
    return html`
      <span class="mini ${faded ? "faded" : ""}"
        >${badge(table, card)}<span><small>${card.name}</small>${glance}</span></span
      >
    `;
  });
}

function orders(table: Table, card: SeatCard): unknown {
  const { id, seats, seat } = table.narrator.latest;
  const own = seats[seat ?? -1];
  if (!own || own === card || own.left || (card.bot && !card.left)) return nothing;

  const order = (label: string, action: SeatOrder["action"], target = card.seat) =>
    html`<button
      class="chip"
      @click=${() => table.attempt(() => api.order(id, { action, seat: target, name: seats[target]?.name }))}
    >
      ${label}
    </button>`;
  if (!own.host && (!card.host || card.connected)) return nothing;

  return html`
    <details class="orders">
      <summary aria-label="Options for ${card.name}">⋯</summary>
      <span class="chips card">
        ${
          own.host
            ? [
                order("Make host", "host"),
                card.muted ? order("Unmute", "unmute") : order("Mute", "mute"),
                order("Remove", "kick"),
              ]
            : order("Take over as host", "host", own.seat)
        }
      </span>
    </details>
  `;
}
