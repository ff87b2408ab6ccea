import { html, type TemplateResult } from "lit-html";
import type { TrainingView } from "../../../../shared/games/training/protocol/session.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { choiceList } from "../../play/choices.ts";
import type { Controller } from "../../plugin/game-view.ts";

type Told = SnapshotOf<TrainingView, unknown>;

/** What each lever is worth, from left to right. */
export const LEVERS = [4, 2, 1];

/** Moving a lever is no move, so only this page knows of it until the door is tried. */
let moved: { session: string; turn: number; code: string } | undefined;

/** How the levers stand, as three bits. */
export function leverCode({ id, turn, view }: Told): string {
  if (moved?.session === id && moved.turn === turn) return moved.code;
  return view.lock?.wrongCodes.at(-1) ?? "000";
}

/** The lock's controls: three levers, and under them the box for typing a code. */
export function levers(told: Told, controller: Controller<TrainingView, unknown>): TemplateResult {
  const { lock } = told.view;
  const code = leverCode(told);
  const tried = lock?.wrongCodes.includes(code);

  function flip(index: number): void {
    const bits = [...code].map((bit, at) => (at === index ? 1 - Number(bit) : bit));
    moved = { session: told.id, turn: told.turn, code: bits.join("") };
    controller.redraw();
  }
  const lever = (worth: number, index: number) => html`
    <button
      class="lever"
      role="switch"
      aria-label="Lever ${worth}"
      aria-checked=${code[index] === "1"}
      data-harmless
      @click=${() => flip(index)}
    >
      <span class="slot"></span>${worth}
    </button>
  `;

  return html`
    <div class="levers">
      ${LEVERS.map(lever)}
      <button
        class="choice"
        ?disabled=${tried}
        @click=${() => controller.choose({ choice: "code", text: code })}
      >
        <span class="words">
          <span class="label">Try the door</span>
          <small>${code}${tried ? ", tried already" : ""}. Tries left: ${lock?.triesLeft}</small>
        </span>
      </button>
    </div>
    ${choiceList(told.choices.map(typedOnly), {}, controller.choose)}
  `;
}

const typedOnly = (choice: Choice): Choice => ({
  ...choice,
  label: "Or type the code",
  detail: "Three bits, such as 010",
  input: { kind: "text", suggestions: [] },
});
