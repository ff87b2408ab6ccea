import { html, svg, type TemplateResult } from "lit-html";
import { hashOf, hueOf } from "./game-colour.ts";
import { at, flame, glow } from "./props.ts";

const SKYLINES = [
  // A village
  {
    outline: "M30 230h56v-24l18-20 18 20v14h10v-44l12-34 12 34v38h8v-12l20-22 22 22v98H30z",
    windows: [
      [101, 208],
      [141, 184],
      [181, 206],
    ],
  },
  // A keep
  {
    outline: "M30 236h66v-54h8v8h8v-8h8v24h12v-52h9v9h9v-9h9v9h9v-9h9v58h33v88H30z",
    windows: [
      [105, 204],
      [151, 178],
      [190, 222],
    ],
  },
  // A forest with a hut
  {
    outline:
      "M30 240h52l10-24h-7l17-44 17 44h-7l10 22v-16l22-20 22 20v12l9-30h-8l19-52 19 52h-8l13 36v60H30z",
    windows: [
      [133, 222],
      [149, 222],
    ],
  },
  // Mountains with a tower
  {
    outline: "M30 250l74-70 22 26 14-10v-44h-5l17-26 17 26h-5v46l46 34v68H30z",
    windows: [
      [149, 160],
      [149, 180],
    ],
  },
];
const STARS = 14;

/** The view through the doorway of a game that has no picture: a place by night, in the game's colour. */
export function plainDoor(gameId: string): TemplateResult {
  const roll = (what: string, sides: number) => (hashOf(what + gameId) >>> 8) % sides;
  const shade = (lightness: number, chroma = 0.07) =>
    `oklch(${lightness} ${chroma} ${hueOf(gameId)})`;
  const skyline = SKYLINES[roll("skyline", SKYLINES.length)];
  const moon = { x: 118 + roll("moon x", 54), y: 84 + roll("moon y", 24) };
  const stars = Array.from(
    { length: STARS },
    (_star, index) =>
      svg`<circle cx=${84 + roll(`${index} x`, 124)} cy=${36 + roll(`${index} y`, 130)} r=${1 + (index % 3) / 3} />`,
  );

  return svg`
    <rect width="240" height="300" fill=${shade(0.3)} />
    <circle cx="146" cy="260" r="150" fill=${shade(0.36, 0.09)} />
    <circle cx="146" cy="260" r="112" fill=${shade(0.44, 0.11)} />
    <g class="twinkle" fill="#f4e7c6">${stars}</g>
    ${glow(moon.x, moon.y, 80, "#ffd9a0")}
    <circle cx=${moon.x} cy=${moon.y} r=${16 + roll("moon size", 10)} fill="#fbe9c4" />
    <path d=${skyline?.outline ?? ""} fill=${shade(0.19, 0.04)} />
    ${skyline?.windows.map(([x, y]) => svg`<rect x=${x} y=${y} width="7" height="10" rx="2" fill="#ffb84d" />`)}
    <path d="M30 262q100-32 180-8v46H30z" fill=${shade(0.26, 0.05)} />
    <path d="M140 248q14 14-10 26t-26 26h66q-22-16-12-28t-6-24z" fill=${shade(0.5, 0.06)} />
    <path d="M186 292v-34" stroke="#15110d" stroke-width="4" />
    ${glow(186, 250, 44, "#ffb84d")}${at(186, 260, 0.6, flame)}`;
}

/** A strip of the same view, to stand beside the game's story. */
export function plainScene(gameId: string): TemplateResult {
  return html`<svg
    class="scene"
    viewBox="30 112 180 130"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    ${plainDoor(gameId)}
  </svg>`;
}
