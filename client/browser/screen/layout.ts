import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { SeatCard, Snapshot } from "../../../shared/protocol/session.ts";
import { styleOf } from "../../common/events.ts";
import { isOver, waitingText } from "../../common/sessions.ts";
import { plainScene } from "../art/plain-door.ts";
import { portrait } from "../art/portraits.ts";
import { qrCode } from "../party/invite.ts";
import { seatList } from "../play/results.ts";
import { story } from "../play/story.ts";
import { timer } from "../play/timers.ts";
import type { Controller, GameView } from "../plugin/game-view.ts";
import type { Narrator, Paragraph } from "../session/narrator.ts";
import type { Soundtrack } from "../session/soundtrack.ts";
import { SERVER_RULES } from "../shell/server-rules.ts";

/** More would only scroll out of sight. */
const MOST_PASSAGES = 30;

/** The lobby: how to join, and who has. */
export function gathering(
  snapshot: Snapshot,
  connected: boolean,
  sound: TemplateResult,
): TemplateResult {
  const { code = "", invite = `${location.origin}/join/${code}`, seats, size, status } = snapshot;
  const empty = Array.from({ length: size - seats.length });
  const host = seats.find((seat) => seat.host)?.name;
  const news =
    status === "lobby"
      ? `${host} starts the game when everyone is in.`
      : "This party has gone home.";

  return html`<main class="screen gathering">
    <section class="way-in" aria-label="Invite">
      ${guard([invite], () => qrCode(invite))}
      <p>Scan this, or go to <strong>${new URL(invite).host}</strong> and enter</p>
      <p class="code" role="group" aria-label="Code">${code}</p>
    </section>
    <section aria-label="The party">
      <h1>${snapshot.screen?.title}</h1>
      <ul class="arrivals">
        ${seats.map((card) => html`<li>${face(card)}<strong>${card.name}</strong></li>`)}
        ${empty.map(() => html`<li class="empty"><span class="portrait"></span>An empty seat</li>`)}
      </ul>
      <p role="status">${connected ? news : "Reconnecting…"}</p>
      ${sound}
    </section>
  </main>`;
}

/** A game: the latest scene of its story, its picture, and the party. */
export function stage(
  narrator: Narrator,
  view: GameView,
  connected: boolean,
  sound: TemplateResult,
): TemplateResult {
  const { told, latest, paragraphs, state } = narrator;
  const heading = paragraphs.findLast(({ event }) => styleOf(event).form === "heading");
  const settled = state === "idle";
  const waiting =
    settled && !isOver(told) ? html`${waitingText(latest)}${timer(latest, false)}` : nothing;

  return html`<main class="screen stage" data-state=${state}>
    <h1>${heading?.event.text ?? told.screen?.title}</h1>
    <div class="status" role="status">${connected ? waiting : "Reconnecting…"}</div>
    ${sound}
    <section class="story" tabindex="0" aria-label="The story">
      ${story(latestPage(paragraphs), told.seats)}
    </section>
    <div class="side">
      <div class="picture" inert>
        ${view.scene?.(told, onlooker(narrator)) ?? plainScene(told.game)}
      </div>
      ${told.result ? seatList(told, view) : view.screen?.(told)}
    </div>
    <ul class="cast" aria-label="The party">
      ${latest.seats.map((card) => member(told, card, view, settled))}
    </ul>
  </main>`;
}

/** Until it is pressed it stands out, since a browser makes no sound before that. */
export const soundButton = (soundtrack: Soundtrack): TemplateResult =>
  soundtrack.isOn
    ? soundtrack.button("button sound", "Sound is on")
    : soundtrack.button("button primary sound", "Turn sound on");

/** From the last heading, or from the start of a reveal since. */
function latestPage(paragraphs: Paragraph[]): Paragraph[] {
  const recent = paragraphs
    .slice(-MOST_PASSAGES)
    .filter(({ event }) => styleOf(event).form !== "notice");
  const forms = recent.map(({ event }) => styleOf(event).form);
  const reveal = forms.findLastIndex((form, at) => form === "reveal" && forms[at - 1] !== "reveal");
  return recent.slice(Math.max(forms.lastIndexOf("heading") + 1, reveal));
}

function member(told: Snapshot, card: SeatCard, view: GameView, settled: boolean): TemplateResult {
  const { figures, title, note, faded, worn } = view.member?.(told, card.seat) ?? {};
  const isOpen = settled && told.status === "playing" && !told.awaitedHidden;
  // Only where several choose at once does it mean anything that a seat is not awaited.
  const standing = !isOpen ? "" : card.awaited ? "choosing" : view.screen ? "picked" : "";
  return html`<li class="${standing} ${faded ? "faded" : ""}">
    <span class="badge">${face(card)}${worn}</span>
    <strong>${card.name}</strong>
    <span class="figures-line">${figures}</span>
    <small>${[title, note].filter(Boolean).join(", ")}</small>
    <span class="standing" ?hidden=${!standing}
      >${standing === "picked" ? "✓ Picked" : "Choosing…"}</span
    >
  </li>`;
}

/** A closed server shows uploaded portraits only to its players. */
const face = (card: SeatCard) =>
  portrait(SERVER_RULES.open ? card : { portrait: card.portrait }, card.seat);

function onlooker(narrator: Narrator): Controller<Snapshot["view"]> {
  const refuse = () => Promise.resolve(false);
  const ignore = () => undefined;
  return {
    ...{ send: refuse, choose: refuse, showStory: ignore, hurry: ignore, redraw: ignore },
    telling: () => narrator.state !== "idle",
    latest: () => narrator.latest,
    lastMove: () => narrator.lastMove(),
  };
}
