import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { Pose } from "./walker.ts";

export function automap(
  { map, stairs, champion, trail, places }: DonjonView,
  { x, y, quarters }: Pose,
): TemplateResult {
  const squares = (signs: string) =>
    map
      .flatMap((row, south) =>
        Array.from(row, (sign, east) => (signs.includes(sign) ? `M${east} ${south}h1v1h-1z` : "")),
      )
      .join("");
  const coins = squares("$").replace(/h1v1h-1z/g, "m.5 .5h0");
  const dots = trail.map((step) => `M${step.x + 0.5} ${step.y + 0.5}h0`).join("");

  return html`
    <svg
      class="automap"
      viewBox="0 0 ${map.length} ${map.length}"
      role="img"
      aria-label="The automap"
    >
      <path d=${squares("#")} fill="#6b5a44" />
      <path d=${squares(".$")} fill="#e9dab8" />
      <path class="trail" d=${dots} stroke="#e0489a" stroke-width=".42" stroke-linecap="round" />
      <path d=${coins} stroke="#c98a0a" stroke-width=".55" stroke-linecap="round" />
      <path
        class="stairs"
        d="M${stairs.x} ${stairs.y}h.34v.33h.33v.33h.33v.34h-1z"
        fill="#3d9bff"
        stroke="#fff"
        stroke-width=".1"
      />
      ${places.map(
        ({ x, y, sign, name, spent }) =>
          svg`<g class="place ${spent ? "spent" : ""}" transform="translate(${x + 0.5} ${y + 0.5})"><title>${name}</title><circle r=".58" /><text y=".32">${sign}</text></g>`,
      )}
      ${champion ? svg`<circle class="champion" cx=${champion.x + 0.5} cy=${champion.y + 0.5} r=".55" fill="#f0281c" stroke="#fff" stroke-width=".1" />` : nothing}
      <path
        class="party"
        d="M0-.75 .6 .6 0 .28-.6 .6z"
        .style=${`transform: translate(${x + 0.5}px, ${y + 0.5}px) rotate(${90 * quarters}deg)`}
      />
    </svg>
  `;
}
