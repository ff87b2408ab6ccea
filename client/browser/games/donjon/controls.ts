import { html, nothing, type TemplateResult } from "lit-html";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { percent } from "../../../common/words.ts";
import { form } from "./forms.ts";
import { stageOf, toggleMap, type DonjonController, type Told } from "./stage.ts";
import type { Stride } from "./walker.ts";

const STRIDES: { stride: Stride; sign: string; keys: string[] }[] = [
  { stride: "left", sign: "↰", keys: ["a", "arrowleft"] },
  { stride: "forward", sign: "↑", keys: ["w", "arrowup"] },
  { stride: "back", sign: "↓", keys: ["s", "arrowdown"] },
  { stride: "right", sign: "↱", keys: ["d", "arrowright"] },
];
const HOLD_AFTER_MS = 320;
const SPOKEN = ["talk", "gold", "vow", "recruit"];

export function controls(told: Told, controller: DonjonController): TemplateResult {
  const stage = stageOf(controller);
  const open = told.choices.find(({ id }) => id === stage.form);
  if (open) {
    return form(open, told, (action) => {
      // A talk stays open, or the letters of the next sentence would be taken for orders.
      if (action?.choice === "talk") return void controller.send(action);
      stage.form = undefined;
      if (action) controller.choose(action);
      controller.redraw();
    });
  }
  stage.form = undefined;

  const { view, choices } = told;
  const hero = view.phase === "fight" && view.party.find(({ id }) => id === view.acting);
  const shown = choices.filter(
    ({ id }) =>
      !STRIDES.some(({ stride }) => stride === id) &&
      (view.phase === "rest" || !id.startsWith("target-")),
  );
  const walking = choices.some(({ id }) => id === "forward");

  return html`
    <div
      class="orders ${walking ? "walking" : ""} ${controller.telling() && !walking ? "stale" : ""}"
    >
      ${walking ? pad(choices, controller) : nothing}
      ${hero ? html`<p class="whose">${hero.name}'s turn</p>` : nothing}
      ${shown.map((choice) => button(choice, () => pick(choice, controller)))}
      ${walking ? button({ id: "map", key: "m", label: stage.mapShown ? "Hide map" : "Show map" }, () => toggleMap(controller)) : nothing}
    </div>
  `;
}

function button({ id, key, label, odds, detail }: Choice, choose: () => void): TemplateResult {
  return html`
    <button
      class="order ${SPOKEN.includes(id) ? "spoken" : ""}"
      data-choice=${id}
      aria-keyshortcuts=${key}
      title=${detail ?? nothing}
      @click=${choose}
    >
      <kbd aria-hidden="true">${key.toUpperCase()}</kbd>
      <span
        >${label}
        ${odds === undefined ? nothing : html`<b>${percent(odds)}</b>`}${detail ? html`<small>${detail}</small>` : nothing}</span
      >
    </button>
  `;
}

/** While a round is still being told, a tap finishes the telling and picks nothing. */
function pick(choice: Choice, controller: DonjonController): void {
  if (controller.telling()) {
    controller.hurry();
    if (controller.latest().view.phase !== "explore" || choice.id !== "camp") return;
  }
  if (!choice.input) return controller.choose({ choice: choice.id });

  stageOf(controller).form = choice.id;
  controller.redraw();
  document.querySelector<HTMLElement>(".parley :is(input, select)")?.focus();
}

/** A tap is one step, and a finger held down keeps walking. */
function pad(choices: Choice[], controller: DonjonController): TemplateResult[] {
  const { walker } = stageOf(controller);

  function hold({ button }: PointerEvent, stride: Stride): void {
    if (button !== 0) return;
    walker.walk(stride);
    const began = performance.now();
    const walking = setInterval(
      () => performance.now() - began > HOLD_AFTER_MS && walker.walk(stride, true),
      50,
    );
    for (const end of ["pointerup", "pointercancel", "blur"])
      addEventListener(end, () => clearInterval(walking), { once: true });
  }

  return STRIDES.map(
    ({ stride, sign, keys: [key = ""] }) => html`
      <button
        class="order stride"
        data-choice=${stride}
        @pointerdown=${(event: PointerEvent) => hold(event, stride)}
        @click=${({ detail }: MouseEvent) => detail === 0 && walker.walk(stride)}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        <kbd aria-hidden="true">${key.toUpperCase()}</kbd><span aria-hidden="true">${sign}</span
        ><span class="unseen">${choices.find(({ id }) => id === stride)?.label}</span>
      </button>
    `,
  );
}

export function press(event: KeyboardEvent, told: Told, controller: DonjonController): boolean {
  const key = event.key.toLowerCase();
  const walk = STRIDES.find(({ keys }) => keys.includes(key));
  const all = told.choices.find(({ id }) => id === "all" || id === "onward");
  const choice = key === " " || key === "enter" ? all : told.choices.find((one) => one.key === key);
  if (!walk && !choice && key !== "m") return false;

  event.preventDefault();
  if (walk && controller.latest().view.phase === "explore" && told.seat !== null)
    stageOf(controller).walker.walk(walk.stride, event.repeat);
  else if (event.repeat) return true;
  else if (key === "m") toggleMap(controller);
  else if (choice && !walk) pick(choice, controller);
  return true;
}
