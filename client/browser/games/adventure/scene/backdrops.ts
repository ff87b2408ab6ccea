// Each backdrop fills the picture of 320 by 240. The wall or the sky meets the ground at y = 150.
import { at, glow } from "../../../art/props.ts";
import { box, line, oval, PAINT, shape, times, type Drawing } from "./shapes.ts";

const { darkWood, iron, lamp } = PAINT;

const SEAM = "#00000030";
const SHEEN = "#ffffff14";

const ground = (colour: string) => [box(colour, 0, 150, 320, 90), box(SEAM, 0, 150, 320, 3)];
const lamplight = glow(170, 70, 170, "#c98f4a");
const floorboards = times(9, (n) => line(SEAM, 1, `M${n * 40} 150L${n * 64 - 96} 240`));

const bricks = (colour: string, top: number, rows: number) => [
  box(colour, 0, top, 320, rows * 15),
  times(rows, (n) =>
    line(
      SEAM,
      1.2,
      `M0 ${top + n * 15}h320M${(n % 2) * 17} ${top + n * 15}${"v15m34-15".repeat(10)}`,
    ),
  ),
];

const sky = (moonX: number) => [
  box("#18234a", 0, 0, 320, 240),
  times(26, (n) =>
    oval("#cfdcffb0", (n * 97 + moonX) % 320, (n * n * 13) % 110, 0.7 + (n % 3) * 0.25),
  ),
  glow(moonX, 58, 80, "#9db8ff"),
  oval("#f5efd2", moonX, 58, 14),
];

const treeline = times(9, (n) => oval("#16343c", n * 42, 140, 32, 30 + ((n * 7) % 4) * 8));
const tufts = times(22, (n) =>
  line("#ffffff22", 1.2, `M${(n * 71) % 320} ${164 + ((n * 29) % 70)}l-3-5m3 5v-7m0 7l3-5`),
);
const cobbles = times(44, (n) => oval(SHEEN, (n * 53) % 330, 160 + (n % 7) * 12, 9, 3));

const house = (colour: string, lit: boolean) => [
  shape("#11162c", "M-42-58L0-86l20 13v-13h10v20l12 8z"),
  box(colour, -36, -58, 72, 58),
  box(lit ? lamp : "#161d38", -25, -48, 15, 16),
  box("#161d38", 10, -48, 15, 16),
  box("#161d38", -7, -24, 14, 24),
];

export const wallpapered = (wall: string, floor = "#4c3222") => [
  box(wall, 0, 0, 320, 150),
  times(11, (n) => [
    box(SHEEN, n * 30, 0, 12, 150),
    times(6, (row) => oval(SHEEN, n * 30 + 21, 12 + row * 24, 2.5)),
  ]),
  box("#a8957a", 0, 142, 320, 8),
  ground(floor),
  floorboards,
  lamplight,
];

export const tiled = (wall: string, floor: string) => [
  box(wall, 0, 0, 320, 150),
  line(SHEEN, 1.5, `M0 10${"h320m-320 20".repeat(7)}M0 0${"v150m20-150".repeat(16)}`),
  ground(floor),
  times(36, (n) =>
    box(SHEEN, (n % 6) * 56 + (Math.floor(n / 6) % 2) * 28, 150 + Math.floor(n / 6) * 15, 28, 15),
  ),
  lamplight,
];

export const cellar = (wall: string) => [
  bricks(wall, 0, 10),
  ground("#2b2729"),
  cobbles,
  glow(130, 130, 150, "#c98f4a"),
];

export const boarded = (wall: string, floor = "#3c2d20") => [
  box(wall, 0, 0, 320, 150),
  line(SEAM, 2, `M10 0${"v150m25-150".repeat(13)}`),
  shape("#1f1610", "M0 0h320v70L160 4 0 70z"),
  ground(floor),
  lamplight,
];

export const garden = (grass: string, moonX: number, fence = "#414660") => [
  sky(moonX),
  treeline,
  times(20, (n) => shape(fence, `M${n * 16} 150v-42l7-7 7 7v42z`)),
  ground(grass),
  tufts,
];

export const park = (grass: string, moonX: number) => [sky(moonX), treeline, ground(grass), tufts];

export const street = (fronts: string, moonX: number) => [
  sky(moonX),
  times(5, (n) => at(n * 80 - (moonX % 40), 150, 0.9, house(fronts, (n + moonX) % 3 === 0))),
  ground("#474e66"),
  box("#262b3e", 0, 198, 320, 42),
  line("#79819a", 3, "M0 198h320"),
];

export const walled = (wall: string, moonX: number, floor = "#343a4e") => [
  sky(moonX),
  bricks(wall, 75, 5),
  box("#6b7088", 0, 71, 320, 5),
  ground(floor),
  cobbles,
];

export const rooftops = (roof: string, moonX: number) => [
  sky(moonX),
  times(8, (n) => at(n * 46, 156 + (n % 3) * 5, 0.55, house("#252e52", n % 3 === 1))),
  bricks(roof, 150, 6),
  line("#7a819c", 4, "M0 150h320"),
];

export const treetop = (leaves: string, below: string) => [
  sky(190),
  box(below, 0, 150, 320, 90),
  times(9, (n) => oval(leaves, n * 42, 14 + Math.abs(n - 4) * 7, 36, 28)),
  shape("#54402f", "M0 40h24q-4 110 20 140 120 6 276-8v20q-170 8-276 18l-4 30H0z"),
  line("#54402f", 10, "M262 182q30-40 34-126"),
];

export const market = (awning: string, moonX: number) => [
  sky(moonX),
  box("#232946", 0, 96, 320, 54),
  times(3, (n) =>
    at(54 + n * 106, 150, 1, [
      line(darkWood, 3, "M-40 0v-60M40 0v-60"),
      box("#4a3a38", -42, -22, 84, 22),
      times(8, (stripe) =>
        shape(stripe % 2 ? "#a9acbd" : awning, `M${stripe * 12 - 48}-72h12v18a6 6 0 0 1-12 0z`),
      ),
    ]),
  ),
  ground("#3d4258"),
  cobbles,
];

export const canal = (bank: string, moonX: number) => [
  sky(moonX),
  at(0, -26, 1, treeline),
  box("#122846", 0, 116, 320, 124),
  times(5, (n) =>
    line("#dfe6ff70", 1.5, `M${moonX - 8 - n * 2 + (n % 2) * 6} ${122 + n * 8}h${14 + n * 3}`),
  ),
  box(bank, 0, 164, 320, 76),
  line("#6b7488", 4, "M0 164h320"),
];

export const glasshouse = [
  park("#4a4034", 96),
  box("#8fe0c018", 0, 0, 320, 150),
  line(
    "#a9c2bd",
    2.5,
    `M0 76L160 10l160 66H0m0 40h320M0 76${"v74m40-74".repeat(9)}M80 76V43m80 33V10m80 66V43`,
  ),
];

export const pipe = [
  box("#3b4640", 0, 0, 320, 240),
  times(5, (n) =>
    oval(
      ["#323c37", "#28312d", "#1e2522", "#141917", "#070908"][n] ?? iron,
      160 + n * 10,
      120,
      150 - n * 29,
    ),
  ),
  shape("#55803f", "M196 152h8q-6 40 30 88H110q70-46 86-88z"),
  line("#9cc76a", 1.5, "M190 176l-10 14m12 8l-4 18"),
];

/** For a room that has no picture of its own. */
export function plain(room: string): Drawing {
  const hue = [...room].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return [
    box(`hsl(${hue} 26% 27%)`, 0, 0, 320, 150),
    ground(`hsl(${hue} 20% 18%)`),
    floorboards,
    lamplight,
  ];
}
