import fish from "icon:fishbone";
import moon from "icon:night-sleep";
import plaster from "icon:sticking-plaster";
import { html, nothing, type TemplateResult } from "lit-html";
import { metersOf } from "../../../games/adventure/meters.ts";
import type { AdventureView } from "../../../../shared/games/adventure/protocol/session.ts";
import { TAPS } from "../../../games/adventure/taps.ts";
import type { Action } from "../../../../shared/protocol/requests.ts";
import { capitalised } from "../../../../shared/text/english.ts";
import { icon } from "../../shell/parts.ts";
import type { Controller } from "../../plugin/game-view.ts";

const REWINDING = ["save", "restore", "undo"];
const WORDING = ["verbose", "brief"];
const ICONS = { hunger: fish, fatigue: moon, damage: plaster };

export function sheet(view: AdventureView, controller: Controller): TemplateResult {
  function send(action: Action): void {
    controller.showStory();
    void controller.send(action);
  }
  const tappable = (names: string[], none: string) =>
    names.length === 0
      ? html`<p class="aside">${none}</p>`
      : html`<div class="chips">
          ${names.map((name) => html`<button class="chip" @click=${() => send({ choice: TAPS.thing, text: name })}>${name}</button>`)}
        </div>`;
  const aboutTheStory = view.cats.length > 1 ? WORDING : [...REWINDING, ...WORDING];

  return html`
    <section class="card sheet cat">
      <h2>${view.rank} <small>${view.score} points</small></h2>
      <div class="gauges">${gauges(view)}</div>
      <h3>
        Carrying${view.needs && view.weight > 0 ? html` <small>weight ${view.weight}</small>` : nothing}
      </h3>
      ${tappable(view.inventory, "Nothing. It is restful.")}
      <h3>Here</h3>
      ${tappable([...view.characters, ...view.things], view.dark ? "Who knows?" : "Nothing of note.")}
      <h3>The story itself</h3>
      <div class="chips">
        ${aboutTheStory.map((text) => html`<button class="chip quiet" @click=${() => send({ text })}>${text}</button>`)}
      </div>
    </section>
  `;
}

/** The hunger gauge also shows, faintly, where a nap would leave it. */
export function gauges(view: AdventureView): TemplateResult[] {
  const meters = metersOf(view);
  return meters.map((name) => {
    const [value, most] = [view[name], view.limits[name]];
    const width = (amount: number) => `width: ${Math.min(100, (100 * amount) / most)}%`;
    const third = Math.floor((3 * value) / most);
    return html`
      <span class="meter gauge third-${third}" role="img" aria-label="${name}: ${value} of ${most}">
        ${icon(ICONS[name])}<span class="name">${capitalised(name)}</span>
        <span class="track">
          <span
            class="fill owed"
            .style=${width(name === "hunger" ? value + view.fatigue : 0)}
          ></span>
          <span class="fill" .style=${width(value)}></span>
        </span>
        <span class="figure">${value}/${most}</span>
      </span>
    `;
  });
}
