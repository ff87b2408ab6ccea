import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { SeatCard } from "../../../shared/protocol/session.ts";
import type { Roll } from "../../../shared/protocol/story.ts";
import { isGoodNews, styleOf } from "../../common/events.ts";
import { portrait } from "../art/portraits.ts";
import type { Paragraph } from "../session/narrator.ts";

/** A long game keeps at least this many of its latest passages on the page. */
const MAX_SHOWN = 1000;
const BATCH = 250;

export function story(paragraphs: Paragraph[], seats: SeatCard[], unread?: Paragraph): unknown {
  // Dropped a batch at a time, since every passage after a dropped one is drawn again.
  const dropped = BATCH * Math.floor(Math.max(0, paragraphs.length - MAX_SHOWN) / BATCH);
  return paragraphs
    .slice(dropped)
    .map((paragraph) =>
      guard([paragraph, paragraph.shown, paragraph === unread], () => [
        paragraph === unread ? html`<div class="bookmark"></div>` : nothing,
        drawParagraph(paragraph, seats),
      ]),
    );
}

function drawParagraph({ event, shown, fresh }: Paragraph, seats: SeatCard[]): TemplateResult {
  const { type, text, roll } = event;
  const { form, tone } = styleOf(event);
  if (roll && event.routine) return smallDie(roll, text);
  if (roll) return die(roll, text, fresh);
  if (form === "heading") return html`<h2 class="told-scene">${text}</h2>`;
  const teller = seats[event.seat ?? -1];
  if (form === "reveal" && teller) {
    const face = portrait(teller, teller.seat);
    return html`<p
      class="told-reveal ${fresh ? "fresh" : ""}"
      data-effect=${event.effect ?? nothing}
    >
      ${face}<span>${text}</span>
    </p>`;
  }

  // The untold rest keeps its place, so that lines do not jump as they fill.
  const rest =
    shown < text.length ? html`<span class="untold">${text.slice(shown)}</span>` : nothing;
  const words = [text.slice(0, shown), rest];
  // No white space may stand around the words: the story shows line breaks.
  return html`<p class="told-${type}" data-tone=${tone ?? nothing}>${words}</p>`;
}

/** A routine roll shares a line with what came of it. */
function smallDie(roll: Roll, text: string): TemplateResult {
  const news = isGoodNews(roll) ? "good" : "bad";
  return html`<span class="small-die ${news}" role="img" aria-label=${text} title=${text}
    >${roll.value}</span
  >`;
}

function die(roll: Roll, text: string, fresh: boolean): TemplateResult {
  const { value, modifier, total, target, success, label, hostile } = roll;
  const verdict = hostile ? (success ? "Succeeds" : "Fails") : success ? "Success" : "Failure";
  return html`
    <p
      class="roll ${isGoodNews(roll) ? "good" : "bad"} ${hostile ? "hostile" : ""} ${fresh ? "tumbling" : ""}"
      role="img"
      aria-label=${text}
    >
      <svg class="die" viewBox="-32 -32 64 64">
        <path class="body" d="M0-30 26-15v30L0 30l-26-15v-30z" />
        <path
          class="facets"
          d="M0-30v11M26-15 0-19l-26 4 8 27-8 3M26-15l-8 27 8 3M18 12 0 30l-18-18"
        />
        <path class="face" d="M0-19 18 12h-36z" />
        <text y="8">${value}</text>
      </svg>
      <span class="sum">
        <small>${label}</small>
        <span class="landed">
          ${value} ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)} = <strong>${total}</strong>
          against ${target}
        </span>
      </span>
      <span class="verdict landed">${verdict}</span>
    </p>
  `;
}
