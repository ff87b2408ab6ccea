import { html, type TemplateResult } from "lit-html";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { stageOf, type DonjonController } from "./stage.ts";
import type { Stride } from "./walker.ts";

export const STRIDES: { stride: Stride; sign: string; keys: string[] }[] = [
  { stride: "left", sign: "↰", keys: ["a", "arrowleft"] },
  { stride: "forward", sign: "↑", keys: ["w", "arrowup"] },
  { stride: "back", sign: "↓", keys: ["s", "arrowdown"] },
  { stride: "right", sign: "↱", keys: ["d", "arrowright"] },
];
const HOLD_AFTER_MS = 320;

/** A tap is one step, and a finger held down keeps walking. */
export function pad(choices: Choice[], controller: DonjonController): TemplateResult[] {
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
