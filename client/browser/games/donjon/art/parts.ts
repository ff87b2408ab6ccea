// What both places and props are made of. Each stands on its point.
import { BONE, box, flame, INK, IRON, oval, WOOD, type Shape } from "./shapes.ts";

export const cask = (x: number, y: number, size: number): Shape[] => [
  [oval(x, y - size, size), IRON],
  [oval(x, y - size, size * 0.84), WOOD],
  [`M${x - size / 3} ${y - size * 1.78}v${size * 1.56}m${size / 1.5} 0v${-size * 1.56}`, "none"],
  [oval(x, y - size * 0.6, size / 8), "#e0b04c"],
];

export const skull = (x: number, y: number, size: number, eyes?: string): Shape[] => [
  [box(x - size * 0.55, y - size * 0.8, size * 1.1, size * 0.8), BONE],
  [oval(x, y - size * 1.25, size, size * 0.85), BONE],
  [
    [-1, 1].map((side) => oval(x + side * size * 0.4, y - size * 1.15, size * 0.24)).join(""),
    eyes ?? INK,
    eyes ? "glows" : undefined,
  ],
  [`M${x - size * 0.2} ${y}v${-size * 0.3}m${size * 0.4} 0v${size * 0.3}`, "none"],
];

export const mushroom = (x: number, y: number, tall: number, cap: string): Shape[] => [
  [
    `M${x - tall / 9} ${y}q${tall / 12} ${-tall / 2} ${tall / 22} ${-tall}h${tall / 8}l${tall / 18} ${tall}z`,
    BONE,
  ],
  [
    `M${x - tall / 2.8} ${y - tall * 0.85}a${tall / 2.8} ${tall / 3.2} 0 0 1 ${tall / 1.4} 0z`,
    cap,
    "glows",
  ],
  [oval(x - tall / 9, y - tall, tall / 18), "#ffffff", "glows"],
];

export const candle = (x: number, y: number, tall: number): Shape[] => [
  [box(x - 4, y - tall, 8, tall), BONE],
  ...flame(x, y - tall - 1, 14),
];

export function cog(x: number, y: number, size: number, fill: string): Shape[] {
  const teeth = Array.from({ length: 32 }, (_corner, at) => {
    const reach = at % 4 < 2 ? size : size * 0.76;
    const angle = (at * Math.PI) / 16;
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - size + reach * Math.cos(angle)).toFixed(1)}`;
  });
  return [
    [`M${teeth.join("L")}z`, fill],
    [oval(x, y - size, size / 4), INK],
  ];
}

const BINDINGS = ["#a83a30", "#3a6a9a", "#c89a40", "#3f7a50", "#7a4a8a"];

/** A row of them, on a shelf. */
export const books = (x: number, y: number, count: number): Shape[] =>
  Array.from({ length: count }, (_book, at) => {
    const tall = 22 + ((at * 7 + y) % 11);
    return [box(x + 12 * at, y - tall, 12, tall), BINDINGS[(at * 3 + y) % BINDINGS.length] ?? WOOD];
  });
