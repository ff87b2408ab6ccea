import { books, candle, cask, cog, mushroom, skull } from "./parts.ts";
import { BONE, box, flame, GOLD, IRON, oval, RED, STEEL, WOOD, type Shape } from "./shapes.ts";

const CHAIN: Shape = [[6, 20, 34, 48, 62].map((y) => oval(100, y, 3.5, 8)).join(""), IRON];

/** What lies about on each floor, in the order of the floors' names. They are scenery, and small. */
const PROPS: Shape[][][] = [
  [
    cask(100, 199, 16),
    [
      [box(82, 167, 36, 32), WOOD],
      ["M82 167l36 32m0-32l-36 32", "none"],
    ],
  ],
  [
    [["M100 199q-30-10-30-34 20 6 28 26-8-30 4-44 8 18 2 44 8-20 26-24-2 22-30 32z", "#4fa040"]],
    [["M84 0q-6 40 4 70l4-36 8 56 6-58 6 24q8-26 4-56z", "#4f8a40"]],
  ],
  [
    [
      [oval(100, 196, 32, 5), "#3fb0c0"],
      ["M92 196l8-20 3-8 5 2-3 8-4 20z", "#3f7a50"],
    ],
    [
      ["M86 0l6 40 6-24 6 44 8-60z", "#7f9eb0"],
      ["M104 70q-5 9 0 9t0-9z", "#9fe0ff", "glows"],
    ],
  ],
  [skull(100, 199, 11), [["M76 196l46-14 2 5-46 13zM80 182l44 13-2 5-44-13z", BONE]]],
  [
    [
      [box(78, 0, 44, 4), GOLD],
      ["M82 4h36v76l-18-14-18 14z", RED],
      ["M90 42l-2-16 7 6 5-10 5 10 7-6-2 16z", GOLD],
    ],
    [["M90 199l8-10v-50h4v50l8 10z", GOLD], ...candle(100, 139, 14)],
  ],
  [
    [...mushroom(92, 199, 30, "#58e0c0"), ...mushroom(112, 199, 18, "#f08ab8")],
    mushroom(100, 199, 44, "#b08af0"),
  ],
  [cog(100, 199, 19, "#b0602a"), [CHAIN, ["M100 70v8q12 4 6 16-8 6-14-4 8 2 8-4z", STEEL]]],
  [
    [["M78 0l6 44 6-26 8 56 8-52 6 18 8-40z", "#dcf0ff"]],
    [["M80 199l4-28 8 12 8-34 8 32 10-16 4 34z", "#b8e0ff"]],
  ],
  [
    books(78, 199, 4),
    [[box(82, 189, 38, 10), RED], [box(85, 180, 32, 9), "#3a6a9a"], ...candle(100, 180, 10)],
  ],
  [
    [...flame(100, 166, 30), ["M80 162h40l-8 16h-8l8 21H88l8-21h-8z", IRON]],
    [
      ["M76 199l10-14 10 4 8-10 20 20z", "#3a3030"],
      ["M94 197l8-9 8 9z", "#ff8a20", "glows"],
    ],
  ],
];

export const propsOn = (floor: number): Shape[][] => PROPS[(floor - 1) % PROPS.length] ?? [];
