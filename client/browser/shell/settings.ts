import { html, type TemplateResult } from "lit-html";
import { readPace, SPEEDS, type Pace, type TextMode } from "../../common/pace.ts";
import { recall, remember } from "./storage.ts";

const MODES: Record<TextMode, string> = {
  character: "By character",
  word: "By word",
  sentence: "By sentence",
  instant: "All at once",
};
const THEMES = { auto: "As this device", light: "Daylight", dark: "Candlelight" };

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function currentPace(): Pace {
  const mode = recall("text") ?? (prefersStillness() ? "instant" : undefined);
  return readPace({ mode, speed: Number(recall("speed")) });
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = recall("theme") ?? "auto";
}

export function settingsDialog(): TemplateResult {
  const { mode, speed } = currentPace();
  return html`
    <dialog id="settings" class="card" aria-labelledby="settings-title">
      <form method="dialog" @change=${save}>
        <h2 id="settings-title">Settings</h2>
        ${radios("The story appears", "text", MODES, mode)}
        <label class="field">
          Reading speed
          <input name="speed" type="range" min="1" max=${SPEEDS.length} .value=${String(speed)} />
        </label>
        ${radios("Lighting", "theme", THEMES, recall("theme") ?? "auto")}
        <button class="button primary">Done</button>
      </form>
    </dialog>
  `;
}

function radios(legend: string, name: string, options: Record<string, string>, chosen: string) {
  return html`
    <fieldset>
      <legend>${legend}</legend>
      ${Object.entries(options).map(
        ([value, label]) => html`
          <label class="tick">
            <input
              type="radio"
              name=${name}
              value=${value}
              ?checked=${value === chosen}
              ?autofocus=${value === chosen}
            />${label}
          </label>
        `,
      )}
    </fieldset>
  `;
}

function save({ target }: Event): void {
  if (target instanceof HTMLInputElement) remember(target.name, target.value);
  applyTheme();
}
