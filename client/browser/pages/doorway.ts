import { html, svg, type TemplateResult } from "lit-html";
import { doorOf } from "../games/registry.ts";
import { plainDoor } from "../art/plain-door.ts";

const ARCH = "M30 300V120a90 90 0 0 1 180 0v180z";
const VOUSSOIRS = [-78, -52, -26, 26, 52, 78];

/** A stone arch with its door ajar, and a glimpse of the game beyond. The glimpse is 240 by 300. */
export function doorway(game: string): TemplateResult {
  return html`
    <svg class="doorway" viewBox="0 0 240 306" aria-hidden="true">
      <clipPath id="arch-${game}"><path d=${ARCH} /></clipPath>
      <path
        d="M6 300V120a114 114 0 0 1 228 0v180z"
        fill="#8d7d68"
        stroke="#2b2118"
        stroke-width="3"
      />
      <g stroke="#4a3e31" stroke-width="2">
        ${VOUSSOIRS.map((angle) => svg`<path d="M120 6v24" transform="rotate(${angle} 120 120)" />`)}
        <path d="M6 145h24M6 197h24M6 249h24M210 145h24M210 197h24M210 249h24" />
      </g>
      <g clip-path="url(#arch-${game})">
        <rect width="240" height="300" fill="#15110d" />
        ${doorOf(game) ?? plainDoor(game)}
        <g class="leaf">
          <path d="M30 20h52v280H30z" fill="#6b4325" stroke="#2b1a0e" stroke-width="3" />
          <path d="M47 20v280M64 20v280" stroke="#4a2c16" stroke-width="2" />
          <path d="M30 112h52M30 248h52" stroke="#2a2521" stroke-width="9" />
          <circle cx="70" cy="184" r="7" fill="none" stroke="#e0b04c" stroke-width="3" />
        </g>
      </g>
      <path d=${ARCH} fill="none" stroke="#2b2118" stroke-width="3" />
      <path d="M104 2h32l-6 34h-20z" fill="#a5947b" stroke="#2b2118" stroke-width="3" />
      <rect
        x="1"
        y="294"
        width="238"
        height="11"
        rx="3"
        fill="#a5947b"
        stroke="#2b2118"
        stroke-width="2"
      />
    </svg>
  `;
}
