import { html, nothing, type TemplateResult } from "lit-html";
import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { allCards } from "./card.ts";
import type { Told } from "./stage.ts";

export function sheet({ view }: Told): TemplateResult {
  const { boons, vows, pack, party } = view;
  const list = (title: string, lines: string[]) =>
    lines.length > 0 ? html`<p><strong>${title}</strong> ${lines.join("; ")}.</p>` : nothing;
  const none = html`<p class="aside">No boons yet. Fate is waiting at the foot of the stairs.</p>`;
  const things = pack.map(
    ({ name, count, detail }) =>
      html`<li><b>${name}${count > 1 ? ` ×${count}` : ""}</b> ${detail}</li>`,
  );
  const moves = party.flatMap(({ name, signature }) => (signature ? `${name}'s ${signature}` : []));

  return html`<section class="card sheet fortunes">
    ${allCards(view)} ${list("Vows", vows)} ${boons.length > 0 ? list("Boons", boons) : none}
    ${list("Moves", moves)}
    ${things.length > 0 ? folded(`Pack (${things.length})`, things) : nothing}
    ${view.bestiary.length > 0 ? folded("Bestiary", view.bestiary.map(page)) : nothing}
    <p class="aside">
      On the map you are the green arrow. The stairs are blue, gold is yellow, a place is a purple
      letter, and a champion is red. A way that you were told is dotted.
    </p>
  </section>`;
}

const folded = (title: string, items: TemplateResult[]): TemplateResult =>
  html`<details>
    <summary>${title}</summary>
    <ul>
      ${items}
    </ul>
  </details>`;

const page = ({ name, notes, most }: DonjonView["bestiary"][number]): TemplateResult =>
  html`<li>
    <b class="entry-name">${name}</b> <small>${notes.length} of ${most}</small>
    ${notes.length > 0 ? `${notes.join(". ")}.` : "Ask them about themselves."}
  </li>`;
