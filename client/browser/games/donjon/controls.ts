import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { groupOf, titleOf, type GroupId } from "../../../games/donjon/groups.ts";
import { isActivation, keyIsFor } from "../../input/keys.ts";
import { barred, button, opener } from "./buttons.ts";
import { closeForm, formsOnOffer, offerFor, openForm, sayTapped } from "./forms.ts";
import { pad, STRIDES } from "./pad.ts";
import { stageOf, toggleMap, type DonjonController, type Stage, type Told } from "./stage.ts";
import { openQuestion } from "./suggestions.ts";

const FOLDED: GroupId[] = ["here", "trade", "skills", "deal", "pack", "company", "home"];
/** Where there is room, these stand open. */
const AT_HAND: GroupId[] = ["here", "trade"];
const ON_THE_PAD = ["camp"];

/** The few choices of every turn stand in a row. The rest are in groups, which open in its place. */
export function controls(
  told: Told,
  controller: DonjonController,
): TemplateResult | typeof nothing {
  const stage = stageOf(controller);
  const { view, choices } = told;
  if (offerFor(stage.form, choices)) return nothing;

  const shown = choices.filter(
    ({ id }) =>
      !STRIDES.some(({ stride }) => stride === id) &&
      (view.phase === "rest" || !id.startsWith("target-")),
  );
  const among = (group: GroupId) => shown.filter((choice) => groupOf(choice, view) === group);
  const has = (group: GroupId) =>
    among(group).length > 0 || (group === "here" && view.barred.length > 0);
  const walking = choices.some(({ id }) => id === "forward");
  const stale = controller.telling() && !walking ? "stale" : "";

  const buttons = (some: Choice[]) =>
    repeat(
      some,
      ({ id }) => id,
      (choice) =>
        button(choice, () => pick(choice, controller, matchMedia("(pointer: coarse)").matches)),
    );
  const tray = (group: GroupId, more: unknown = nothing) =>
    html`<div
      class="tray ${stale}"
      role="group"
      data-tray=${group}
      aria-label=${titleOf(group, view)}
    >
      ${group === "trade" ? html`<p class="held">Fate gave you ${view.trade}. Keep that, or:</p>` : nothing}
      ${group === "vote" ? html`<p class="held">${titleOf(group, view)}</p>` : nothing}
      ${buttons(among(group))} ${group === "here" ? view.barred.map(barred) : nothing} ${more}
    </div>`;
  const votes = has("vote") ? tray("vote") : nothing;

  if (stage.tray?.moment !== momentOf(told)) stage.tray = undefined;
  if (stage.tray && has(stage.tray.group)) {
    const back = button({ id: "close", key: "escape", label: "Back" }, () => openTray(controller));
    return html`${votes}${tray(stage.tray.group, back)}`;
  }

  const hero = view.phase === "fight" && view.party.find(({ id }) => id === view.acting);
  const onPad = (choice: Choice) => walking && ON_THE_PAD.includes(choice.id);
  const openers = FOLDED.filter(has).map((group) =>
    group === "skills" && among(group).length === 1
      ? buttons(among(group))
      : opener(group, titleOf(group, view), among(group), () =>
          openTray(controller, { group, moment: momentOf(told) }),
        ),
  );
  const map = { id: "map", key: "m", label: stage.mapShown ? "Hide map" : "Show map" };
  return html`
    ${votes}
    ${stage.form || walking ? nothing : openQuestion(controller, (text) => sayTapped(text, controller))}
    <div class="commands">
      <div class="at-hand">${AT_HAND.filter(has).map((group) => tray(group))}</div>
      <div class="orders ${stale}">
        ${hero ? html`<p class="whose">${hero.name}'s turn</p>` : nothing}
        ${buttons(among("main").filter((choice) => !onPad(choice)))} ${openers}
      </div>
      ${
        walking
          ? html`<div class="orders walking">
              ${pad(choices, controller)} ${buttons(shown.filter(onPad))}
              ${button(map, () => toggleMap(controller))}
            </div>`
          : nothing
      }
    </div>
  `;
}

/** A group stays open through several purchases, and closes at a step or at the next turn of a fight. */
const momentOf = ({ view: { floor, position, phase }, turn }: Told): string =>
  [floor, position.x, position.y, phase, phase === "fight" && turn].join();

function openTray(controller: DonjonController, tray?: Stage["tray"]): void {
  const from = stageOf(controller).tray?.group;
  stageOf(controller).tray = tray;
  controller.redraw();
  const next = tray ? '.tray [data-choice="close"]' : `[data-group="${from}"]`;
  document.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
}

/** While a round is still being told, a tap finishes the telling and picks nothing. A form opens even so. */
function pick(choice: Choice, controller: DonjonController, byTouch = false): void {
  const telling = controller.telling();
  const { view } = controller.latest();
  controller.hurry();

  const asking = formsOnOffer(controller).find(({ id }) => id === choice.id);
  if (asking) return openForm(asking, controller, byTouch);
  if (telling && (view.phase !== "explore" || choice.id !== "camp")) return;
  closeForm(controller);
  void controller.choose({ choice: choice.id });
}

export function press(event: KeyboardEvent, told: Told, controller: DonjonController): boolean {
  const key = event.key.toLowerCase();
  const walk = STRIDES.find(({ keys }) => keys.includes(key));
  const all = told.choices.find(({ id }) => id === "all" || id === "onward");
  // Somebody who asks for a box is about to type, however far behind the story is.
  const offered = [...formsOnOffer(controller), ...told.choices];
  const choice = isActivation(event.key)
    ? all
    : offered.find((one) => one.key === key && key.length === 1);
  if (key === "escape" && stageOf(controller).tray) {
    openTray(controller);
    return true;
  }
  if (!walk && !choice && key !== "m") return false;

  event.preventDefault();
  keyIsFor("the story");
  if (walk && controller.latest().view.phase === "explore" && told.seat !== null)
    stageOf(controller).walker.walk(walk.stride, event.repeat);
  else if (event.repeat) return true;
  else if (key === "m") toggleMap(controller);
  else if (choice && !walk) pick(choice, controller);
  return true;
}
