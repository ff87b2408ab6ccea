import type { ChampionId } from "../../../../../shared/games/donjon/content/champions/index.ts";
import {
  BONE,
  box,
  flame,
  GOLD,
  IRON,
  LEATHER,
  oval,
  RED,
  STONE,
  WOOD,
  type Shape,
} from "./shapes.ts";

/** What a champion adds to its kind's body. */
export interface Regalia {
  skin: string;
  pale: string;
  /** Its width, beside its kind's. */
  girth: number;
  behind: Shape[];
  /** Under its face. */
  worn: Shape[];
}

const crown = (y: number): Shape => [`M84 ${y}l-4-20 11 9 9-14 9 14 11-9-4 20z`, GOLD];
const turret = (x: number, y: number): Shape[] => [
  [`M${x - 13} 180V${y}h6v7h4v-7h6v7h4v-7h6V180z`, "#c02a48"],
  [`M${x - 4} ${y + 28}v-9q4-7 8 0v9z`, "#ffd0d8"],
];
const curls = (x: number): Shape[] =>
  [34, 48, 62, 76, 90].map((y) => [oval(x, y, 12, 8), "#e8e4dc"]);

export const REGALIA: Record<ChampionId, Regalia> = {
  marge: {
    skin: "#7fa044",
    pale: "#d6e8a0",
    girth: 1.3,
    behind: [
      ["M52 132L30 58l20-6 28 72z", "#7fa044"],
      [`${box(22, 22, 7, 30)}${box(62, 22, 7, 30)}`, LEATHER],
      ["M14 12h62v11H14zM14-2h8v14h-8z", WOOD],
      [oval(40, 52, 14, 12), "#7fa044"],
    ],
    worn: [
      ["M68 122q32 16 64 0 22 30 16 62H52q-6-32 16-62z", RED],
      ["M80 138h40l8 44H72z", BONE],
      [box(90, 156, 20, 14), "#e0b04c"],
      ...[80, 100, 120].map((x): Shape => [oval(x, x === 100 ? 56 : 62, 10, 7), "#ff9ab8"]),
    ],
  },
  aspic: {
    skin: "#e84a68",
    pale: "#ffd0d8",
    girth: 1.05,
    behind: [
      ...turret(42, 84),
      ...turret(158, 84),
      ...turret(74, 52),
      ...turret(126, 52),
      [box(86, 58, 28, 60), "#c02a48"],
      crown(58),
    ],
    worn: [58, 72, 86, 100, 114, 128, 142].map((x) => [
      oval(x, 184 - Math.abs(x - 100) ** 2 / 150, 6),
      BONE,
    ]),
  },
  merriweather: {
    skin: "#3f9a48",
    pale: "#e8b98e",
    girth: 1.15,
    behind: [
      ["M72 80L18 168q40 22 82 10t82-10L128 80z", RED],
      ["M30 60q-26 60 4 122l4-3q-22-60-3-117zM32 61l4 120", WOOD],
    ],
    worn: [
      ["M118 84l9 9-44 52-9-9z", GOLD],
      ["M106 24q16-30 50-24-12 22-50 24z", RED],
      ["M56 42q24-38 50-36 18 14 34 34-44-8-84 2z", "#2f7a38"],
      ["M100 69q-12 8-24-3 6 13 24 8 18 5 24-8-12 11-24 3z", "#a8541c"],
    ],
  },
  vesper: {
    skin: "#e4e0e8",
    pale: "#f0b8c0",
    girth: 1.05,
    behind: [],
    worn: [
      ["M80 84l-14 76h18l6-72zM120 84l14 76h-18l-6-72z", RED],
      ["M78 122h46q-8 30 12 48t44 16l-6 13q-50 2-72-20t-24-57z", BONE],
      ["M86 132h28M88 141h28M92 150h26M98 160h24M108 170h22", "none"],
      [oval(150, 188, 7), RED],
      ...curls(64),
      ...curls(136),
      ["M68 34q2-24 32-24t32 24q-32-10-64 0z", "#e8e4dc"],
    ],
  },
  keystone: {
    skin: "#9aa0ac",
    pale: "#e0b04c",
    girth: 1.1,
    behind: [
      ["M10-2h30q4 36 34 50L48 76Q12 50 10-2zM190-2h-30q-4 36-34 50l26 28q36-26 38-78z", STONE],
      ["M13 20l31-6M24 48l30-18M187 20l-31-6M176 48l-30-18", "none"],
      ["M78 0h44l-8 40H86z", "#c9bfa4"],
      ["M100 8l7 11-7 12-7-12z", "#ff5030", "glows"],
    ],
    worn: [["M96 100l-8 18 10 8-6 22 16-24-9-8 7-16z", "#ff5030", "glows"]],
  },
  aurelia: {
    skin: "#403848",
    pale: "#ffd24d",
    girth: 1.1,
    behind: [["M10-2h46Q50 70 22 110l8 88H10zM190-2h-46q6 72 34 112l-8 88h20z", RED]],
    worn: [
      crown(30),
      ...[72, 82, 94, 106, 118, 128].map((x): Shape => [
        oval(x, 108 - Math.abs(x - 100) ** 2 / 60, 9),
        "#ff6a7a",
      ]),
      ...[34, 100, 166].flatMap((x): Shape[] => [
        ...flame(x, 192, 20),
        [`M${x - 12} 200q12-18 24 0z`, IRON],
      ]),
    ],
  },
};
