import { Mutex } from "async-mutex";
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ProfileChange } from "../../../shared/protocol/account.ts";
import type { Adventurer, Portrait } from "../../../shared/protocol/player.ts";
import { capitalised } from "../../../shared/text/english.ts";
import { ABILITIES, ABILITY_ICONS } from "../art/abilities.ts";
import { PORTRAITS } from "../art/portraits.ts";
import { icon } from "../shell/parts.ts";
import { action, submitted } from "../shell/action.ts";

type Change = (change: ProfileChange) => Promise<unknown>;

export const WRITTEN = { done: "Written in the ledger." };

export function portraitPicker(chosen: Portrait | undefined, change: Change): TemplateResult {
  const faces = Object.keys(PORTRAITS) as Portrait[];
  return html`
    <div class="gallery" role="group" aria-label="Portrait">
      ${faces.map(
        (face) => html`
          <button
            type="button"
            aria-label=${face}
            aria-pressed=${face === chosen}
            @click=${action(() => change({ portrait: face }))}
          >
            ${icon(PORTRAITS[face])}
          </button>
        `,
      )}
    </div>
  `;
}

/** The traits as the swaps that are still on their way will leave them. */
let unanswered: Adventurer["traits"] | undefined;
const inOrder = new Mutex();

function saveTraits(traits: Adventurer["traits"], change: Change): Promise<unknown> {
  unanswered = traits;
  return inOrder
    .runExclusive(() => change({ traits }))
    .finally(() => unanswered === traits && (unanswered = undefined));
}

/** Giving a trait a new score swaps it with the trait that had that score. */
export function traitSwapper(traits: Adventurer["traits"], change: Change): TemplateResult {
  const scores = [...new Set(Object.values(traits))].sort((one, other) => other - one);

  const rows = ABILITIES.map((ability) => {
    const swap = action(({ target }: Event) => {
      const now = unanswered ?? traits;
      const other = ABILITIES.find(
        (one) => target instanceof HTMLSelectElement && String(now[one]) === target.value,
      );
      return other && saveTraits({ ...now, [ability]: now[other], [other]: now[ability] }, change);
    });
    return html`
      <label>
        ${icon(ABILITY_ICONS[ability])}<span>${capitalised(ability)}</span>
        <select @change=${swap}>
          ${scores.map((score) => html`<option .selected=${live(score === traits[ability])}>${score}</option>`)}
        </select>
      </label>
    `;
  });
  return html`<div class="swapper" role="group" aria-label="Traits; changing one swaps two scores">
    ${rows}
  </div>`;
}

export function nameForm(
  name: string,
  verb: string,
  save: (name: string) => Promise<unknown>,
): TemplateResult {
  return html`
    <form class="entry" @submit=${submitted((field) => save(field("name")), WRITTEN)}>
      <input
        name="name"
        data-own-name
        aria-label="Your name"
        required
        maxlength="32"
        autocomplete="nickname"
        value=${name}
      />
      <button class="button">${verb}</button>
    </form>
  `;
}
