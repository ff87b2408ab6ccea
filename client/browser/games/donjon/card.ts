import { html, nothing, type TemplateResult } from "lit-html";
import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { percent } from "../../../common/words.ts";
import { addressedIn, factsOf, type Creature } from "../../../games/donjon/creatures.ts";

/** What the party knows of whoever it is addressing. It stays above the story. */
export function addressedCard(view: DonjonView): TemplateResult | typeof nothing {
  const creature = addressedIn(view);
  return creature ? card(creature, true) : nothing;
}

/** For the sheet: whoever is addressed, and everyone who has told or been promised something. */
export function allCards(view: DonjonView): TemplateResult[] {
  return [...view.monsters, ...view.party]
    .filter((one) => one.id === view.addressed || factsOf(one).length > 0)
    .map((one) => card(one, one.id === view.addressed));
}

function card(creature: Creature, addressed: boolean): TemplateResult {
  const monster = "goodwill" in creature ? creature : undefined;
  const facts = factsOf(creature).map(
    ({ label, note, met }) =>
      html`<li class=${met === false ? "unmet" : ""}>
        ${label ? html`<b>${label}</b>` : nothing}
        ${note}${met ? html` <span class="met">✓ met</span>` : nothing}
      </li>`,
  );
  const needsKnown = creature.known?.some(({ met }) => met !== undefined);
  return html`<div class="creature-card ${addressed ? "addressed" : ""}">
    <p>
      <span>
        <strong>${creature.name}</strong> ·
        ${"goodwill" in creature ? (creature.title ?? `${creature.temper} ${creature.kind}`) : creature.loyalty}
      </span>
      ${monster ? goodwill(monster.goodwill) : nothing}
    </p>
    <ul>
      ${monster && (!needsKnown || monster.title) ? html`<li>${monster.tell}</li>` : nothing}
      ${facts}
    </ul>
  </div>`;
}

function goodwill(share: number): TemplateResult {
  return html`<label class="goodwill">
    ${share < 1 ? "Goodwill" : "Would let you pass"}
    <progress value=${share}>${percent(share)}</progress>
  </label>`;
}
