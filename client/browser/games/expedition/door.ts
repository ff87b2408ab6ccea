import { svg } from "lit-html";
import { at, flame, glow } from "../../art/props.ts";
import "./accent.css";

const walker = (x: number, y: number, scale: number, hat: string) =>
  at(x, y, scale, svg`<path d="M-11 0l3-30h16l3 30z${hat}" /><circle cy="-37" r="9" />`);

export const door = svg`
  <rect width="240" height="300" fill="#132a22" />
  <circle cx="160" cy="84" r="20" fill="#f4e7c6" />${glow(160, 84, 90, "#b8f0c8")}
  <path d="M30 210l50-74 30 34 44-52 56 80v102H30z" fill="#1f4636" />
  <path d="M142 176v-20a12 12 0 0 1 24 0v20z" fill="#ffb84d" />${glow(154, 166, 44, "#ffb84d")}
  <path d="M144 176q30 22-14 48t-50 76h128q-50-46-28-76t-16-48z" fill="#6f8f63" />
  <g fill="#0b1712">
    ${walker(158, 222, 0.6, "M-9-42l9-20 9 20z")}${walker(138, 244, 0.8, "M12-20v-34h3v34z")}
    ${walker(172, 276, 1.05, "M-9-40l-7-14 11 8zM9-40l7-14-11 8z")}${walker(118, 292, 1.25, "M10-22l8-24 3 1-7 24z")}
  </g>
  ${glow(143, 226, 40, "#ffb84d")}${at(143, 236, 0.55, flame)}`;
