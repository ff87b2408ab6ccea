import { html, nothing } from "lit-html";
import { meter } from "../../shell/parts.ts";
import { expedition } from "./rooms/server.ts";

const NEAREST = 3;

/** The titles that a player has earned, and on their own page those that they are nearest. */
export async function titlesCard(playerId: string, own: boolean): Promise<unknown> {
  const { titles } = await expedition.titles(playerId);
  const earned = titles.filter((title) => title.earned);
  const nearest = titles
    .filter((title) => own && !title.earned && title.done > 0)
    .toSorted((one, other) => other.done / other.needs - one.done / one.needs)
    .slice(0, NEAREST);
  if (earned.length + nearest.length === 0) return nothing;

  const rows = [...earned, ...nearest].map(
    ({ name, deed, done, needs, earned: held }) =>
      html`<li>
        <span><strong>${name}</strong> <small>${deed}</small></span>
        ${held ? "✓" : meter(name, done, needs)}
      </li>`,
  );
  return html`<section class="card" data-game="expedition">
    <h2>Titles</h2>
    <ul class="rows">
      ${rows}
    </ul>
  </section>`;
}
