import sword from "icon:broadsword";
import gem from "icon:cut-diamond";
import footsteps from "icon:walking-boot";
import shield from "icon:shield";
import { html, nothing, type TemplateResult } from "lit-html";
import type {
  TrainingResult,
  TrainingView,
} from "../../../../shared/games/training/protocol/session.ts";
import type { Foe, Hero } from "../../../../shared/games/training/rules/state.ts";
import { signed } from "../../../common/words.ts";
import { capitalised } from "../../../../shared/text/english.ts";
import { ABILITIES, ABILITY_ICONS } from "../../art/abilities.ts";
import { icon, meter } from "../../shell/parts.ts";
import { CLASS_ICONS, FOE_ICONS } from "./icons.ts";

export function sheet(view: TrainingView, name: string): unknown {
  const { hero, foe, hasGem } = view;
  if (!hero && view.ledger) return nothing;
  if (!hero) {
    return html`
      <section class="card sheet">
        <h2>${name}</h2>
        <p class="aside">The rest of this page is blank, apart from a box marked NEXT OF KIN.</p>
      </section>
    `;
  }
  return html`
    ${foe ? foeCard(foe) : nothing}
    <section class="card sheet">
      <h2>${icon(CLASS_ICONS[hero.class])}${name} <small>the ${capitalised(hero.class)}</small></h2>
      ${meter("HP", hero.hp, hero.maxHp)}
      <ul class="facts">
        <li>${icon(shield)}Armour ${hero.armour}</li>
        <li>${icon(footsteps)}Steps ${hero.steps}</li>
        <li>${icon(sword)}${hero.weapon}: ${signed(hero.attackBonus)}, ${hero.damage} damage</li>
        ${hasGem ? html`<li class="prize">${icon(gem)}The Blue Gem</li>` : nothing}
        ${view.batFriend ? html`<li class="prize">${icon(FOE_ICONS.bat)}A bat</li>` : nothing}
        ${view.golemFriend ? html`<li class="prize">${icon(FOE_ICONS.golem)}A golem on call</li>` : nothing}
        ${hero.statuses.map((status) => html`<li class="prize">${status}</li>`)}
      </ul>
      ${abilities(hero)}
    </section>
  `;
}

function abilities(hero: Hero): TemplateResult {
  return html`
    <ul class="abilities">
      ${ABILITIES.map(
        (ability) => html`
          <li title=${capitalised(ability)}>
            ${icon(ABILITY_ICONS[ability])}
            <small aria-hidden="true">${ability.slice(0, 3)}</small
            ><span class="unseen">${ability}</span>
            <strong>${hero.abilities[ability]}</strong>
            <small>${signed(hero.modifiers[ability])}</small>
          </li>
        `,
      )}
    </ul>
  `;
}

function foeCard(foe: Foe): TemplateResult {
  return html`
    <section class="card sheet foe">
      <h2>${icon(FOE_ICONS[foe.kind])}${foe.name} <small>Armour ${foe.armour}</small></h2>
      ${meter("HP", foe.hp, foe.maxHp)}
    </section>
  `;
}

export function glance({ hero, foe }: TrainingView): unknown {
  if (!hero) return nothing;
  return html`
    ${icon(CLASS_ICONS[hero.class])}${meter("Your HP", hero.hp, hero.maxHp)}
    ${
      foe
        ? html`<span class="foe"
            >${icon(FOE_ICONS[foe.kind])}${meter(`${foe.name}'s HP`, foe.hp, foe.maxHp)}</span
          >`
        : html`<small>Steps ${hero.steps}</small>`
    }
  `;
}

export function summary(result: TrainingResult): TemplateResult {
  const figures = {
    ...(result.ending && { Ending: result.ending.name }),
    Class: capitalised(result.class),
    "Blue Gem": result.gem ? "Brought home" : "Left behind",
    "HP left": `${result.remainingHp}/${result.startingHp}`,
    Steps: result.steps,
    "Foes felled": result.enemiesDefeated,
    "Traps sprung": result.trapsTriggered,
  };
  return html`
    <ol class="route" aria-label="Your route">
      ${result.route.map((line) => html`<li>${line}</li>`)}
    </ol>
    <dl class="figures">
      ${Object.entries(figures).map(
        ([name, figure]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${figure}</dd>
          </div>`,
      )}
    </dl>
  `;
}
