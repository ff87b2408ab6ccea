import { svg } from "lit-html";
import { at, glow } from "../../art/props.ts";
import { gem } from "./gem.ts";
import "./accent.css";

export const door = svg`
  <rect width="240" height="300" fill="#101c30" />
  <path d="M92 232V140a42 42 0 0 1 84 0v92z" fill="#1b3457" stroke="#0a1220" stroke-width="6" />
  <path d="M30 300l62-68h84l34 68z" fill="#233650" />
  <path d="M70 256h118M50 278h149M120 232l-24 68M150 232l8 68" stroke="#101c30" stroke-width="2" />
  ${glow(134, 172, 120, "#4db2ff")}
  <path d="M112 244h44l-8-10v-26l10-8h-48l10 8v26z" fill="#7186a3" stroke="#0a1220" stroke-width="2" />
  ${at(134, 192, 1.3, svg`<g class="bobbing">${gem}</g>`)}`;
