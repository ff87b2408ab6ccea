import { svg, type TemplateResult } from "lit-html";
import { at, candle } from "../../art/props.ts";
import type { Place } from "../../sound/loops.ts";

export interface Scenery {
  sky: string;
  ground: string;
  light: string;
  loop: Place;
  /** Drawn on a picture of 640 by 240, behind the party. */
  props: TemplateResult;
}

const across = (xs: number[], draw: (x: number, index: number) => TemplateResult) =>
  svg`${xs.map(draw)}`;

const cog = (x: number, y: number, radius: number) => svg`
  <g fill="none" stroke="#5a4526">
    <circle cx=${x} cy=${y} r=${radius} stroke-width="16" pathLength="24" stroke-dasharray="1" />
    <circle cx=${x} cy=${y} r=${radius - 12} stroke-width="14" />
    <path d="M${x - radius} ${y}h${2 * radius}M${x} ${y - radius}v${2 * radius}" stroke-width="8" />
  </g>`;

const DUNGEON: Scenery = {
  sky: "#2a2622",
  ground: "#3d362e",
  light: "#ffd08a",
  loop: "dungeon",
  props: across(
    [60, 220, 380, 540],
    (x) => svg`<path d="M${x - 50} 190V80a60 60 0 0 1 120 0v110z" fill="#1c1916" />`,
  ),
};

const THEMES: Record<string, Scenery> = {
  kitchen: {
    sky: "#4a2a1a",
    ground: "#6b4325",
    light: "#ffb84d",
    loop: "kitchen",
    props: svg`<path d="M0 22h640v8H0z" fill="#2b170d" />${across([40, 120, 205, 290, 600], (x, n) => svg`<path d="M${x} 26v${30 + (n % 3) * 14}" stroke="#2b170d" stroke-width="6" /><circle cx=${x} cy=${72 + (n % 3) * 14} r=${18 + (n % 2) * 8} fill="#7d4a26" stroke="#2b170d" stroke-width="4" />`)}`,
  },
  crypt: {
    sky: "#221d33",
    ground: "#37304a",
    light: "#b9a2ff",
    loop: "crypt",
    props: svg`${across([50, 170, 290, 410, 530, 650], (x) => svg`<path d="M${x - 44} 190V90q0-46 44-72 44 26 44 72v100z" fill="#161222" />`)}${at(610, 192, 0.9, candle)}${at(24, 192, 0.7, candle)}`,
  },
  forest: {
    sky: "#142b20",
    ground: "#2f4d2c",
    light: "#c9f29b",
    loop: "garden",
    props: svg`${across([20, 110, 230, 330, 590], (x, n) => svg`<path d="M${x} 0h${20 + (n % 2) * 14}l6 170 16 22h-${62 + (n % 2) * 14}l14-22z" fill="#0c1c14" />`)}${across([0, 90, 190, 300, 410, 520, 620], (x, n) => svg`<circle cx=${x} cy=${-14 - (n % 2) * 14} r="64" fill="#1e452c" />`)}`,
  },
  sea: {
    sky: "#0f2536",
    ground: "#5c4a33",
    light: "#7fd8f0",
    loop: "water",
    props: svg`<path d="M0 0h640v18l-60 6-18 44-22-46-120-4-16 34-20-32-130 2-20 56-24-58-110 4-18 30-16-32-66 2z" fill="#081622" />${across([128, 150, 172], (y, n) => svg`<path d="M${-n * 26} ${y}${"q20 16 40 0".repeat(18)}V240H0z" fill=${["#164560", "#1c5b7c", "#247196"][n]} />`)}`,
  },
  clockwork: {
    sky: "#2e2517",
    ground: "#4d4030",
    light: "#ffd36b",
    loop: "clockwork",
    props: svg`${cog(60, 50, 62)}${cog(176, 96, 44)}${cog(290, 24, 58)}${cog(620, 130, 54)}`,
  },
  court: {
    sky: "#351a22",
    ground: "#5e2630",
    light: "#ffc4a1",
    loop: "court",
    props: across(
      [40, 160, 280, 600],
      (x, n) =>
        svg`<path d="M${x - 26} 0h52v${104 - n * 6}l-26-18-26 18z" fill=${n % 2 ? "#3f6b45" : "#7d5a1c"} /><circle cx=${x} cy="44" r="11" fill="#351a22" />`,
    ),
  },
};

/** A room is drawn in the first of its tags that is a theme, or else as plain dungeon. */
export function sceneryFor(tags: string[]): Scenery {
  const theme = tags.find((tag) => Object.hasOwn(THEMES, tag));
  return THEMES[theme ?? ""] ?? DUNGEON;
}
