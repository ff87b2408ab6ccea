import crown from "icon:crown";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { SeatCard } from "../../../shared/protocol/session.ts";
import { capitalised } from "../../../shared/text/english.ts";
import { ABILITIES } from "../art/abilities.ts";
import { portrait } from "../art/portraits.ts";
import type { MemberDetails } from "../plugin/game-view.ts";
import type { PlaySession } from "../session/play-session.ts";
import { icon } from "../shell/parts.ts";
import { orders, removedPlayers } from "./orders.ts";

/** Everyone at the table: who is here, who has picked, and their traits. */
export function partyPanel(session: PlaySession): TemplateResult {
  const { seats, size, status } = session.narrator.latest;
  const empty = Array.from({ length: status === "lobby" ? size - seats.length : 0 });

  return html`
    <section class="card party ${session.plain ? "plain" : ""}" aria-label="The party">
      <ul>
        ${repeat(
          seats,
          ({ name }) => name,
          (seat) => member(session, seat),
        )}
        ${empty.map(() => html`<li class="member empty"><span class="portrait"></span><span class="aside">An empty seat</span></li>`)}
      </ul>
      ${removedPlayers(session)}
    </section>
  `;
}

function member(session: PlaySession, card: SeatCard): TemplateResult {
  const {
    traits = card.traits,
    quirks = card.quirks ?? [],
    figures,
    title,
    note,
    faded,
  } = detailsOf(session, card);
  const { usesTraits } = session.view;
  const own = card.seat === session.narrator.latest.seat;

  return html`
    <li class="member ${faded ? "faded" : ""}">
      ${badge(session, card)}
      <span class="who">
        <strong>${card.name}</strong>${title ? ` ${title}` : nothing}
        ${card.host && session.narrator.latest.size > 1 ? html`<span role="img" aria-label="host">${icon(crown)}</span>` : nothing}
        <small
          >${[own ? "you" : presence(card), note, card.muted && "muted"].filter(Boolean).join(", ")}</small
        >
        ${orders(session, card)}
      </span>
      <span class="figures-line">${figures}</span>
      <span class="traits" ?hidden=${!usesTraits}>
        ${usesTraits && traits ? ABILITIES.map((ability) => html`<span title=${capitalised(ability)}><small>${ability.slice(0, 3)}</small> ${traits[ability]}</span>`) : nothing}
      </span>
      <span class="quirks" ?hidden=${!usesTraits || quirks.length === 0} title=${quirks.join(", ")}
        >${quirks.toReversed().join(" · ")}</span
      >
    </li>
  `;
}

function detailsOf({ narrator: { told }, view }: PlaySession, { seat }: SeatCard): MemberDetails {
  return (told.begun && view.member?.(told, seat)) || {};
}

function presence({ bot, left, connected }: SeatCard): string {
  if (left) return "left";
  if (bot) return "bot";
  return connected ? "" : "away";
}

function badge(session: PlaySession, card: SeatCard): TemplateResult {
  return html`<span class="badge"
    >${portrait(card, card.seat)}${detailsOf(session, card).worn}${turnMark(session, card)}</span
  >`;
}

/** Marks wait until the story has caught up, and there are none while it is secret who is awaited. */
function turnMark(
  { narrator: { latest, state }, plain }: PlaySession,
  { name, awaited }: SeatCard,
): unknown {
  if (latest.status !== "playing" || state !== "idle" || latest.awaitedHidden) return nothing;
  // In an unknown game, a seat that is not awaited need not have picked: it may be out, or waiting its turn.
  if (plain)
    return awaited
      ? html`<span class="tick-mark choosing" role="img" aria-label="${name} is choosing">?</span>`
      : nothing;
  return awaited
    ? nothing
    : html`<span class="tick-mark" role="img" aria-label="${name} has picked">✓</span>`;
}

export function partyGlance(session: PlaySession): TemplateResult[] {
  return session.narrator.latest.seats.map((card) => {
    const { glance, faded } = detailsOf(session, card);
    return html`
      <span class="mini ${faded ? "faded" : ""}"
        >${badge(session, card)}<span><small>${card.name}</small>${glance}</span></span
      >
    `;
  });
}
