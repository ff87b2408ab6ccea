import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { percent } from "../../../common/words.ts";
import { isActivation, keyIsFor } from "../../input/keys.ts";
import { closeForm, formsOnOffer, openForm, sayTapped } from "./forms.ts";
import { stageOf, toggleMap, type DonjonController, type Told } from "./stage.ts";
import { openQuestion } from "./suggestions.ts";
import type { Stride } from "./walker.ts";

const STRIDES: { stride: Stride; sign: string; keys: string[] }[] = [
  { stride: "left", sign: "↰", keys: ["a", "arrowleft"] },
  { stride: "forward", sign: "↑", keys: ["w", "arrowup"] },
  { stride: "back", sign: "↓", keys: ["s", "arrowdown"] },
  { stride: "right", sign: "↱", keys: ["d", "arrowright"] },
];
const HOLD_AFTER_MS = 320;
const SPOKEN = ["talk", "gold", "vow", "recruit"];
/** What a player taps again and again without looking up. */
const REPEATABLE = ["attack", "all"];

export function controls(
  told: Told,
  controller: DonjonController,
): TemplateResult | typeof nothing {
  const stage = stageOf(controller);
  const { view, choices } = told;
  if (choices.some(({ id }) => id === stage.form?.choice.id)) return nothing;

  const hero = view.phase === "fight" && view.party.find(({ id }) => id === view.acting);
  const shown = choices.filter(
    ({ id }) =>
      !STRIDES.some(({ stride }) => stride === id) &&
      (view.phase === "rest" || !id.startsWith("target-")),
  );
  const walking = choices.some(({ id }) => id === "forward");

  return html`
    ${stage.form ? nothing : openQuestion(controller, (text) => sayTapped(text, controller))}
    <div
      class="orders ${walking ? "walking" : ""} ${controller.telling() && !walking ? "stale" : ""}"
    >
      ${walking ? pad(choices, controller) : nothing}
      ${hero ? html`<p class="whose">${hero.name}'s turn</p>` : nothing}
      ${repeat(
        shown,
        ({ id }) => id,
        (choice) =>
          button(choice, () => pick(choice, controller, matchMedia("(pointer: coarse)").matches)),
      )}
      ${walking ? button({ id: "map", key: "m", label: stage.mapShown ? "Hide map" : "Show map" }, () => toggleMap(controller)) : nothing}
    </div>
  `;
}

function button({ id, key, label, odds, detail }: Choice, choose: () => void): TemplateResult {
  return html`
    <button
      class="order ${SPOKEN.includes(id) ? "spoken" : ""}"
      data-choice=${id}
      ?data-repeats=${REPEATABLE.includes(id)}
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
        data-repeats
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
  // Somebody who asks for a box is about to type, however far behind the story is.
  const offered = [...formsOnOffer(controller), ...told.choices];
  const choice = isActivation(event.key) ? all : offered.find((one) => one.key === key);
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
