/** An outline and its fill, in a box 200 wide with the feet at the bottom. One that `glows` needs no torch. */
export type Shape = [path: string, fill: string, glows?: "glows"];

export const INK = "#150c08";
export const STEEL = "#c9d2d8";
export const IRON = "#5c646c";
export const LEATHER = "#5e3b20";
export const WOOD = "#8a5a2c";
export const BONE = "#f4ead0";
export const GOLD = "#ffd24d";
export const STONE = "#918d88";
export const RED = "#c8322a";

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export const box = (x: number, y: number, wide: number, tall: number): string =>
  `M${x} ${y}h${wide}v${tall}h${-wide}z`;

/** It stands on the point. */
export function flame(x: number, y: number, size: number): Shape[] {
  const tongue = (tall: number) =>
    `M${x} ${y}c${-0.7 * tall} 0 ${-0.4 * tall} ${-0.6 * tall} 0 ${-tall}c${0.2 * tall} ${0.4 * tall} ${0.8 * tall} ${tall} 0 ${tall}z`;
  return [
    [tongue(size), "#ff8a20", "glows"],
    [tongue(0.55 * size), "#ffe98a", "glows"],
  ];
}

/** How far a thing takes on the light's colour. At 1 a red hall would hide whatever stood in it. */
const TINT = 0.6;

/** A `#rrggbb` colour under a light of that colour, at a brightness. Anything else is left alone. */
export function lit(colour: string, light: string, brightness = 1): string {
  if (colour.length !== 7) return colour;
  const channel = (of: string, at: number) => parseInt(of.slice(at, at + 2), 16);
  const channels = [1, 3, 5].map((at) =>
    Math.min(
      255,
      Math.round(channel(colour, at) * (1 - TINT + (TINT * channel(light, at)) / 255) * brightness),
    ),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** The torch is held a little to the left, and what curves away from it is in shadow. */
export const SHADING = { x: 80, y: 85, radius: 135, from: 0.25, dark: "#08040cb0" };
