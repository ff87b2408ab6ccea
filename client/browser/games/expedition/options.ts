import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Setup } from "../../../../shared/protocol/session.ts";
import { expedition } from "./rooms/server.ts";

const { dungeons, themes } = await expedition
  .dungeons()
  .catch(() => ({ dungeons: [], themes: [] }));

const GROUPS: Record<string, { title: string; blurb?: string; options: Setup["options"] }[]> = {
  "Pot luck": [{ title: "Ten rooms at random", options: { dungeon: "random" } }],
  "Pre-made": dungeons.map(({ id, title, blurb }) => ({ title, blurb, options: { dungeon: id } })),
  Themed: themes.map(({ tag, title }) => ({
    title: `${title} (${tag})`,
    options: { dungeon: "themed", tag },
  })),
};
const PLANS = Object.values(GROUPS).flat();

/** The lobby's choice of dungeon. */
export function dungeonPicker(
  options: Setup["options"],
  change: (options: Setup["options"]) => void,
): TemplateResult {
  const chosen = PLANS.find((plan) =>
    options.tag
      ? plan.options.tag === options.tag
      : plan.options.dungeon === (options.dungeon ?? "random"),
  );
  const pick = ({ target }: Event) => {
    const plan = PLANS.find(
      ({ title }) => target instanceof HTMLSelectElement && title === target.value,
    );
    if (plan) change({ rooms: options.rooms, ...plan.options });
  };

  return html`
    <label class="field">
      Dungeon
      <select @change=${pick}>
        ${chosen ? nothing : html`<option selected>The host's own choice</option>`}
        ${Object.entries(GROUPS).map(
          ([label, plans]) => html`
            <optgroup label=${label}>
              ${plans.map((plan) => html`<option value=${plan.title} .selected=${live(plan === chosen)}>${plan.title}</option>`)}
            </optgroup>
          `,
        )}
      </select>
    </label>
    <label class="tick">
      <input
        type="checkbox"
        .checked=${live(options.rooms !== "shipped")}
        @change=${() => change({ ...options, rooms: options.rooms === "shipped" ? "all" : "shipped" })}
      />
      Include rooms that players wrote
    </label>
    <p class="aside" ?hidden=${!chosen?.blurb}>${chosen?.blurb}</p>
  `;
}
