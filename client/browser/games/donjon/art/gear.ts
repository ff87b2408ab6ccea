import type { Art } from "./kinds.ts";
import {
  BONE,
  box,
  flame,
  GOLD,
  INK,
  IRON,
  LEATHER,
  oval,
  RED,
  STEEL,
  type Shape,
} from "./shapes.ts";

/** What an individual may wear. Each fits any kind, by its face and the top of its head. */
export const GEAR: ((art: Art) => Shape[])[] = [
  // A saucepan
  ({ top }) => [
    [box(122, top - 2, 34, 6), INK],
    [`M76 ${top + 10}l3-24h42l3 24z`, STEEL],
    [box(72, top + 7, 56, 5), IRON],
  ],
  // A scarf
  ({ face: { y, mouth } }) => [
    [`M108 ${y + mouth + 16}l6 26 13-3-7-25z`, RED],
    [`M74 ${y + mouth + 7}q26 12 52 0v10q-26 13-52 0z`, RED],
  ],
  // An eye patch
  ({ face: { x, y, gap } }) => [
    [`M${x - 2 * gap} ${y - gap}L${x + 2 * gap} ${y + 3}`, "none"],
    [oval(x + gap, y, gap * 0.68), "#2a2024"],
  ],
  // A candle
  ({ top }) => [[`M90 ${top + 7}l4-6v-13h12v13l5 7z`, BONE], ...flame(100, top - 13, 14)],
  // A hat with a feather
  ({ top }) => [
    [`M110 ${top}q10-24 34-22-6 18-34 22z`, "#f0e2a0"],
    [`M80 ${top + 6}l5-20h30l5 20z`, LEATHER],
    [oval(100, top + 7, 38, 5), LEATHER],
  ],
  // Spectacles
  ({ face: { x, y, gap } }) => [
    [oval(x - gap, y, gap * 0.85) + oval(x + gap, y, gap * 0.85), "#cfe8ff50"],
  ],
  // A flower
  ({ top }) => [
    ...[0, 1, 2, 3, 4].map((petal): Shape => {
      const angle = (petal * 2 * Math.PI) / 5;
      return [oval(120 + 8 * Math.sin(angle), top + 4 - 8 * Math.cos(angle), 5.5), "#fff0f4"];
    }),
    [oval(120, top + 4, 4), GOLD],
  ],
];
