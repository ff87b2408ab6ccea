import { svg } from "lit-html";
import { glow } from "../../art/props.ts";
import "./accent.css";

export const door = svg`
  <rect width="240" height="300" fill="#241a3a" />
  ${glow(146, 128, 120, "#ffd9a0")}<circle cx="146" cy="128" r="46" fill="#fbe9c4" />
  <path d="M30 236l34-30 34 30v-18h14v18h50l26-34 30 34v64H30z" fill="#171028" />
  <path d="M178 226h12v14h-12z" fill="#ffb84d" />
  <g fill="#0d0918">
    <path d="M30 252h190v48H30z" />
    <path d="M118 252c-8-30 2-56 14-70l-4-18 1-26 15 13h12l15-13 1 26-5 18c13 16 17 44 9 70z" />
    <path d="M172 246c30 2 34-22 22-36" fill="none" stroke="#0d0918" stroke-width="8" stroke-linecap="round" />
  </g>
  <g fill="#c9f27a"><ellipse cx="142" cy="166" rx="4" ry="5" /><ellipse cx="159" cy="166" rx="4" ry="5" /></g>
  <path d="M142 162v8M159 162v8" stroke="#0d0918" stroke-width="2" />`;
