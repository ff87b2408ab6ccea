import cheeseWedge from "icon:cheese-wedge";
import cog from "icon:cog";
import fishbone from "icon:fishbone";
import key from "icon:key";
import lantern from "icon:lantern";
import spoon from "icon:spoon";
import { at, glow } from "../../../art/props.ts";
import { kitten } from "./cats.ts";
import { heap, hole } from "./furniture.ts";
import { bush, crate, fruit, mound } from "./outdoor-props.ts";
import { box, icon, inked, line, oval, PAINT, shape, times, type Drawing } from "./shapes.ts";

const { wood, cream, white, steel, iron, stone, red, orange, gold, pink, blue, leaf, clay } = PAINT;

export const bone = [
  line(cream, 5, "M-12-5h24"),
  times(4, (n) => oval(cream, n % 2 ? 14 : -14, n < 2 ? -8 : -3, 3.5)),
];
export const fish = (colour: string) => [
  shape(colour, "M-13-6Q-2-17 8-7l7-5V0L8-5Q-2 5-13-6z"),
  oval(iron, -7, -7, 1.2),
];
export const nest = [
  shape("#7a5a34", "M-24-16h48Q20 1 0 1t-24-17z"),
  line("#b8955a", 1.3, "M-27-17l36 7M-18-6l44-12M-14-2l30-5M-20-12l16-7"),
];
export const flannel = [
  line(pink, 1.5, "M10-3q10 2 10-7"),
  inked(shape("#a6a4ae", "M-14-2q6-14 16-11t10 13z"), oval(pink, -4, -13, 4)),
  oval(iron, -8, -6, 1.2),
  oval(pink, -14, -2, 1.6),
];

const bowl = (colour: string, food?: string) =>
  inked(food && oval(food, 0, -10, 11, 5), shape(colour, "M-17 0l4-10h26l4 10z"));
const pot = inked(shape(clay, "M-6 0l-3-16H9L6 0z"), box(clay, -10, -19, 20, 5));
const pieces = (colour: string) =>
  inked(shape(colour, "M-20 0l5-9 5 8zM-6 2l2-10 9 6zM10 0l7-7 4 8z"));
const seedlings = (height: number) => [
  times(8, (n) => oval("#8fce70", n * 7 - 24, -7 - height / 2, 3.5, height)),
  inked(box(iron, -30, -7, 60, 7)),
];
const tray = (food: string) =>
  inked(
    times(4, (n) => oval(food, n * 8 - 12, -7 - (n % 2) * 2, 6, 4)),
    box(steel, -21, -6, 42, 6, 2),
  );

export const THINGS = new Map<string, Drawing>([
  ["towels", heap(blue, white, pink, gold, white)],
  ["lantern", icon(lantern, 42, "#7fba7a")],
  ["water glass", inked(shape("#a9d6f2c0", "M-5 0l-2-18H7L5 0z"))],
  ["damp slipper", inked(shape(pink, "M-14 0q0-12 14-10l2 6h13v4z"))],
  [
    "toilet roll",
    inked(box(white, -10, -14, 16, 24), box(white, -10, -22, 22, 15, 4), oval(stone, 9, -14, 3, 5)),
  ],
  ["drift of paper", line(white, 5, "M-26-2q8-18 14-4t14-6 6 8 18-2")],
  [
    "laptop",
    [
      glow(0, -18, 44, "#9db8ff"),
      inked(
        box(steel, -19, -30, 38, 26, 2),
        box("#c4e0ff", -16, -27, 32, 20),
        box(steel, -24, -4, 48, 4),
      ),
    ],
  ],
  ["bike lamp", inked(box(red, -8, -10, 16, 10, 3), oval(cream, -8, -5, 3, 6))],
  [
    "sofa",
    inked(
      box("#4f7a68", -46, -56, 92, 44, 10),
      box("#62907c", -42, -28, 84, 24, 4),
      box("#4f7a68", -56, -38, 17, 38, 7),
      box("#4f7a68", 39, -38, 17, 38, 7),
      line(cream, 1, "M-52-28v16m4-18v20m4-16v14"),
    ),
  ],
  [
    "china shepherdess",
    inked(
      line(gold, 1.5, "M10 0v-26q3-5 6 0"),
      shape("#b9d4f2", "M-9 0l6-19h6L9 0z"),
      oval("#f6dcc8", 0, -22, 4),
      oval(pink, 0, -26, 7, 2),
    ),
  ],
  ["china pieces", pieces("#b9d4f2")],
  [
    "fruit bowl",
    inked(
      line(gold, 5, "M-13-20q10 10 24-3"),
      oval(leaf, 10, -14, 4),
      shape(blue, "M-21-14h42Q18 0 0 0t-21-14z"),
    ),
  ],
  ["grape", inked(oval("#a4d06a", 0, -4, 4.5))],
  ["bananas", line(gold, 4, "M-12-9Q0 3 12-10M-10-3Q4 3 12-10")],
  ["food bowl", bowl(red, wood)],
  [
    "mug",
    inked(
      line(white, 2.5, "M6-12q10 4 0 9"),
      line(steel, 2, "M0-14l-4-9"),
      box(white, -7, -15, 14, 15, 2),
    ),
  ],
  ["teaspoon", icon(spoon, 20, white)],
  [
    "laundry basket",
    inked(
      oval(pink, -8, -28, 12, 6),
      oval(white, 9, -28, 12, 7),
      shape("#c29c5c", "M-19-5l-5-22h48L19-5z"),
      oval(iron, -13, -3, 3),
      oval(iron, 13, -3, 3),
      line(wood, 1, "M-21-19h42M-19-12h38"),
    ),
  ],
  ["heap of coal", mound("#15151c")],
  ["collar", [line(pink, 3, "M-10-6a10 4 0 1 0 20 0 10 4 0 1 0-20 0"), oval(gold, 0, 1, 3)]],
  ["flowerpots", [at(-30, 0, 1.3, pot), pot, at(24, 0, 0.75, pot)]],
  ["shards", pieces(clay)],
  ["goldfish", fish(orange)],
  ["nest", nest],
  ["bacon rind", line(pink, 3, "M-12-3q4-7 8 0t8 0 8 0")],
  ["hedgehog's dish", bowl(cream, clay)],
  ["catnip plant", [at(0, 0, 0.55, bush("#72a888")), at(0, -14, 0.4, fruit("#c4a4f2"))]],
  ["shed key", icon(key, 20, gold)],
  ["seed trays", seedlings(5)],
  ["flat lettuces", seedlings(1.5)],
  [
    "strawberry",
    [inked(shape("#e8403c", "M0 0q-14-12-7-17H7Q14-12 0 0z")), shape(leaf, "M-8-18l8-3 8 3-8 4z")],
  ],
  [
    "dustbin",
    inked(
      box(clay, -14, -6, 24, 6),
      shape(steel, "M-17-6l-3-44h40L17-6z"),
      shape(steel, "M-23-49q23-14 46 0z"),
      line("#0005", 1.5, "M-9-12v-32M0-12v-32M9-12v-32"),
    ),
  ],
  ["fish head", icon(fishbone, 28, "#b9c8d2")],
  ["scraps", tray(gold)],
  ["sausage", [line(clay, 7, "M-11-7Q0 0 11-7"), line(gold, 1.5, "M-9-8Q0-2 9-8")]],
  ["cage", line(steel, 1.5, `M-36-46h72M-36 0h72M-36 0${"v-46m9 46".repeat(9)}`)],
  ["saucer", bowl(white, cream)],
  [
    "cardboard box",
    inked(
      box("#c0945a", -22, -26, 44, 26),
      shape("#d6ad74", "M-22-26l-9-7h22l9 7zM22-26l9-7H9l-9 7z"),
      line(iron, 1.5, "M-12-13h24"),
    ),
  ],
  ["Captain Flannel", flannel],
  ["cheese rind", icon(cheeseWedge, 20, gold)],
  ["cushion", inked(box("#a8568a", -22, -13, 44, 13, 6), oval("#0003", 0, -8, 6, 2))],
  ["butter dish", inked(box("#f6df7a", -9, -11, 18, 9, 2), box(white, -15, -3, 30, 3))],
  [
    "washing line",
    times(3, (n) =>
      inked(shape(white, `M${n * 54 - 76} ${n === 1 ? -74 : -77}h46v46q-23 6-46 ${n ? 0 : 10}z`)),
    ),
  ],
  ["fox's earth", [mound("#6a4a30"), at(0, 0, 0.55, hole)]],
  [
    "stink of fox",
    line("#b5c95a", 2, "M-9 0q-5-6 0-12t0-12M0 0q-5-6 0-12t0-12M9 0q-5-6 0-12t0-12"),
  ],
  [
    "milk bottles",
    times(6, (n) => inked(shape("#d2e4ee", `M${n * 10 - 29} 0v-13l2-5v-4h4v4l2 5V0z`))),
  ],
  ["pork pie", inked(box("#cf9a52", -10, -12, 20, 12, 3), box(pink, -1, -9, 9, 7))],
  ["square of cement", inked(shape("#a4a9b2", "M-40 4l10-20h60L40 4z"))],
  [
    "magic eye",
    [
      line(steel, 4, "M0 0v-76"),
      box(iron, -8, -90, 16, 16, 3),
      glow(0, -82, 22, "#ff5040"),
      oval("#ff5040", 0, -82, 4),
    ],
  ],
  [
    "trolley",
    inked(
      line(wood, 3, "M0-30v-54"),
      shape(cream, "M-11-76q11-26 22 0z"),
      shape(orange, "M0-76l-15 8-2 28h34l-2-28z"),
      box(leaf, -22, -38, 44, 30, 3),
      oval(iron, -14, -7, 7),
      oval(iron, 14, -7, 7),
    ),
  ],
  ["brick", inked(box(clay, -8, -8, 16, 8))],
  [
    "trampoline",
    [
      line(steel, 3, "M-44 0v-24M44 0v-24M0 6v-24"),
      oval(blue, 0, -26, 54, 11),
      oval(iron, 0, -26, 44, 7),
    ],
  ],
  ["spring", line(steel, 2, `M-6 0${"l12-2-12-3".repeat(4)}`)],
  ["aerial", line(steel, 2, "M2 0l-12-66M-38-60l52-12M-34-69l3 16m9-19l3 16m20-21l3 16m6-18l3 16")],
  [
    "oranges",
    [
      crate,
      times(4, (row) =>
        times(4 - row, (n) => inked(oval(orange, n * 11 + row * 5.5 - 16, -34 - row * 9, 5.5))),
      ),
    ],
  ],
  ["tray of fish", [at(0, 0, 1.4, tray("#d2ecfa")), at(0, -12, 1, fish(pink))]],
  ["sprat", at(0, 0, 0.8, fish(white))],
  ["marrowbone", bone],
  [
    "string of sausages",
    [
      line(iron, 1, "M-34-28v-70M34-28v-70"),
      times(5, (n) => inked(oval(clay, n * 16 - 32, -10 - (n - 2) ** 2 * 4, 9, 5))),
    ],
  ],
  [
    "bandstand bell",
    inked(line(cream, 1.5, "M0-28v66"), shape(gold, "M-13 0q4-4 4-13a9 9 0 0 1 18 0q0 9 4 13z")),
  ],
  [
    "floral clock",
    [
      oval("#4a3828", 0, 0, 46, 15),
      times(12, (n) =>
        oval(
          n % 2 ? gold : "#b28ae8",
          39 * Math.sin((n * Math.PI) / 6),
          12 * Math.cos((n * Math.PI) / 6),
          4,
          3,
        ),
      ),
      line(white, 2.5, "M26-5L0 0l12-6"),
    ],
  ],
  ["dog's dish", at(0, 0, 1.3, bowl(steel, cream))],
  ["empty dish", at(0, 0, 1.3, bowl(steel))],
  ["bottle top", inked(oval(gold, 0, -3, 6, 3))],
  ["windlass", line(white, 3.5, "M-14-2H0v-14h14")],
  ["winch", [shape(iron, "M-16 0l10-30H6L16 0z"), at(0, -10, 1, icon(cog, 42, steel))]],
  [
    "dinghy",
    [
      line(cream, 1.5, "M-36-18q-16 4-22 28"),
      inked(shape(clay, "M-40-20h76L30 0h-54z"), line(cream, 2, "M-36-16h70")),
    ],
  ],
  ["stale bun", inked(shape("#cf9a52", "M-10 0a10 11 0 0 1 20 0z"))],
  [
    "geraniums",
    times(5, (n) =>
      at(n * 18 - 36, 0, 0.75, [oval(leaf, 0, -22, 10, 6), oval("#f0504c", 0, -30, 6), pot]),
    ),
  ],
  [
    "coal bunker",
    inked(
      box("#050408", -28, -12, 56, 12),
      box("#3d4450", -30, -46, 60, 35),
      box(stone, -33, -51, 66, 6),
    ),
  ],
  ["Biscuit", kitten],
]);
