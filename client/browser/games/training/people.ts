import { nothing, svg, type TemplateResult } from "lit-html";
import type { Hero } from "../../../../shared/games/training/rules/state.ts";
import type { TrainingView } from "../../../../shared/games/training/protocol/session.ts";
import { at, flame, shadow } from "../../art/props.ts";
import { gem } from "./gem.ts";

const SKIN = "#e2a878";
const BLUE_SKIN = "#58a8f5";

const OUTFITS: Record<
  Hero["class"],
  { body: TemplateResult; hat: TemplateResult; arm: TemplateResult }
> = {
  fighter: {
    body: svg`
      <path d="M-19-68h38l4 46h-46z" fill="#9aa5ad" />
      <path d="M-10-68h20l2 50h-24z" fill="#b23a2e" />`,
    hat: svg`
      <path d="M-2-110q-4-18-24-12 10 3 12 16z" fill="#b23a2e" />
      <path d="M-22-78v-12a22 22 0 0 1 44 0v-2h-30v14z" fill="#b9c3ca" />`,
    arm: svg`<path d="M-4-8v-44l4-8 4 8v44z" fill="#d9b273" /><path d="M-12-11h24v5h-24z" fill="#6b4325" />`,
  },
  rogue: {
    body: svg`
      <path d="M-16-70q-20 24-18 52l22-6z" fill="#24503a" />
      <path d="M-16-68h32l4 46h-40z" fill="#6b4a2f" />`,
    hat: svg`<path d="M-16-66q-14-14-8-30l-9-12q44-12 56 16-20-10-30 0-4 12 2 26z" fill="#2f6b4b" />`,
    arm: svg`<path d="M-4-7v-18l4-11 4 11v18z" fill="#d5dde2" /><path d="M-8-10h16v4h-16z" fill="#c9963a" />`,
  },
  wizard: {
    body: svg`
      <path d="M-15-68h30l12 62h-54z" fill="#5c3f9e" />
      <path d="M-26-14h52l1 8h-54z" fill="#e0b04c" />`,
    hat: svg`
      <path d="M-19-99l10-34-16-8q30-8 34 10l10 32z" fill="#5c3f9e" />
      <ellipse cy="-98" rx="32" ry="6" fill="#6f50b8" />`,
    arm: svg`
      <path d="M-2 4v-36h4v36z" fill="#8a5a30" />
      <path class="twinkle" d="M0-48l3 7 7 3-7 3-3 7-3-7-7-3 7-3z" fill="#ffe9a3" stroke="none" />`,
  },
};

const torch = svg`<path d="M-3 8l-2-36h10l-2 36z" fill="#6b4325" />${at(0, -27, 1, flame)}`;

/** The hero, facing right, with the torch or the gem in their other hand. */
export function recruit({ hero, torchLit, hasGem, scene }: TrainingView): unknown {
  if (!hero) return nothing;
  const { body, hat, arm } = OUTFITS[hero.class];
  const skin = hero.statuses.length > 0 ? BLUE_SKIN : SKIN;
  const carried = hasGem ? at(0, -2, 0.7, gem) : torchLit && torch;
  const eyes =
    scene === "fallen"
      ? svg`<path d="M0-88l6 6m0-6l-6 6M11-88l6 6m0-6l-6 6" />`
      : svg`<path d="M4-87v4M14-87v4" stroke-width="3.5" />`;
  const mouth = hero.hp <= hero.maxHp / 3 ? "M5-73q4-4 9 0" : "M5-76q4 4 9 0";
  const hand = svg`<circle r="6" fill=${skin} />`;

  return svg`
    <g class="inked">
      <path d="M-13-26h10v26h-12zM3-26h10v19q8 1 8 7H3z" fill="#3d2b1f" />
      ${body}
      <path d="M-19-40h38v6h-38z" fill="#3d2b1f" />
      <circle cy="-85" r="20" fill=${skin} />
      ${hat}${eyes}<path d=${mouth} fill="none" />
      <g transform="translate(26 -44) rotate(20)">${arm}${hand}</g>
      <g transform="translate(-27 -46) rotate(-16)">${(scene !== "home" && carried) || nothing}${hand}</g>
    </g>`;
}

export const standing = (view: TrainingView): unknown =>
  view.hero ? svg`${shadow(34)}${recruit(view)}` : nothing;

export const guildMaster = svg`
  <g class="inked">
    <path d="M-40 0q0-46 40-46t40 46z" fill="#3f6b45" />
    <path d="M-26-66l-17-10q0 20 17 22zM26-66l17-10q0 20-17 22z" fill=${SKIN} />
    <circle cy="-64" r="28" fill=${SKIN} />
    <path d="M-28-60q-10 44 12 70 6 16 20 30-2-14 8-24 26-30 16-76-12 12-28 10-16 2-28-10z" fill="#f3eee2" />
    <path d="M-10-24q-2 20 4 34M10-22q2 14-2 28" fill="none" stroke="#bdb4a0" />
    <path d="M-9-43q9 12 18 0z" fill="#7a2a22" />
    <path d="M0-54q-16-4-27 10 17 4 27-5 10 9 27 5-11-14-27-10z" fill="#fff" />
    <ellipse cy="-59" rx="13" ry="11" fill="#e58a70" />
    <path d="M-19-70q5-6 10 0M9-70q5-6 10 0" fill="none" stroke-width="2.5" />
    <path d="M-29-80q4-46 38-46 30 0 38 34-12-12-22-12l4 24z" fill="#c9302a" />
    <path d="M-31-86q31-10 62 0v9q-31-9-62 0z" fill="#9c211d" />
  </g>`;
