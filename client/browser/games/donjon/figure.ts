import { html, svg, type TemplateResult } from "lit-html";
import type { Drawing } from "./art/monster.ts";
import { INK, lit, SHADING, type Shape } from "./art/shapes.ts";

/** What stands before the party is this much brighter than the torch's colour alone would leave it. */
const NEAR = 1.12;

/** With `light`, the floor's, it is lit and shaded as the walls are. That needs `shading` on the page. */
export function figure(
  { shapes, build: [wide, tall] = [1, 1] }: Drawing,
  light?: string,
): TemplateResult {
  const draw = ([path, fill, glows]: Shape) =>
    light && !glows && fill.length === 7
      ? svg`<path d=${path} fill=${lit(fill, light, NEAR)} /><path d=${path} fill="url(#torch-shading)" />`
      : svg`<path d=${path} fill=${fill} />`;
  return html`<svg class="figure-art" viewBox="0 -4 200 206" aria-hidden="true">
    <g
      stroke=${INK}
      stroke-width="2.6"
      stroke-linejoin="round"
      stroke-linecap="round"
      transform="translate(100 200) scale(${wide} ${tall}) translate(-100 -200)"
    >
      ${shapes.map(draw)}
    </g>
  </svg>`;
}

export const shading = html`<svg class="shading" width="0" height="0" aria-hidden="true">
  <radialGradient
    id="torch-shading"
    gradientUnits="userSpaceOnUse"
    cx=${SHADING.x}
    cy=${SHADING.y}
    r=${SHADING.radius}
  >
    <stop offset=${SHADING.from} stop-color="#0000" />
    <stop offset="1" stop-color=${SHADING.dark} />
  </radialGradient>
</svg>`;
