import { svg } from "lit-html";
import { emblem } from "../../../art/props.ts";

/** Anything that lit can render inside an `svg`. Its origin is at its feet unless it fills the picture. */
export type Drawing = unknown;

export const shape = (fill: string, outline: string): Drawing =>
  svg`<path d=${outline} fill=${fill} />`;

export const line = (colour: string, width: number, path: string): Drawing =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} />`;

export const box = (
  fill: string,
  x: number,
  y: number,
  width: number,
  height: number,
  round = 0,
): Drawing => svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${round} fill=${fill} />`;

export const oval = (fill: string, x: number, y: number, rx: number, ry = rx): Drawing =>
  svg`<ellipse cx=${x} cy=${y} rx=${rx} ry=${ry} fill=${fill} />`;

/** Icons have a margin, so they are sunk a little to stand on the floor. */
export const icon = (outline: string, size: number, fill: string, sink = 0.06): Drawing =>
  emblem(outline, 0, size * (sink - 0.5), size, fill);

export const times = (count: number, draw: (index: number) => Drawing): Drawing =>
  Array.from({ length: count }, (_, index) => draw(index));

export const inked = (...parts: Drawing[]): Drawing =>
  svg`<g stroke="#140f18" stroke-width="1.2">${parts}</g>`;

export const PAINT = {
  wood: "#96643a",
  darkWood: "#523422",
  cream: "#eadfc4",
  white: "#e4e9ee",
  steel: "#94a1b0",
  iron: "#171a24",
  stone: "#7d8798",
  red: "#c4473c",
  orange: "#ec8a2e",
  gold: "#e6bb52",
  lamp: "#ffd27d",
  pink: "#e395a8",
  blue: "#4f80b8",
  leaf: "#4a8c58",
  darkLeaf: "#245640",
  clay: "#b8643e",
};
