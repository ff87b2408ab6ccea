// Figures face left, towards the cats.
import { at, shadow } from "../../../art/props.ts";
import { sittingCat } from "./cats.ts";
import { box, inked, line, oval, PAINT, shape, type Drawing } from "./shapes.ts";

const { wood, darkWood, cream, white, steel, iron, red, orange, gold, pink } = PAINT;

const eye = (x: number, y: number) => [oval(white, x, y, 2.6), oval(iron, x - 0.6, y, 1.6)];

const heavyDog = (fur: string, muzzle: string, collar: string) => [
  shadow(44),
  line(fur, 6, "M36-44q12-4 11-18"),
  inked(
    shape(fur, "M-28 0l-2-52q20-10 58-2 14 4 12 24L42 0H27l1-20q-18 4-38 0L-11 0z"),
    oval(collar, -26, -46, 17, 16),
    oval(fur, -32, -56, 18, 17),
    shape(muzzle, "M-24-72q16 0 12 22-10-4-12-22z"),
    box(muzzle, -57, -57, 28, 19, 8),
  ),
  shape(white, "M-52-40l2-7 3 7zM-42-40l2-7 3 7z"),
  oval("#000", -54, -55, 4, 3),
  eye(-38, -62),
  line(iron, 2, "M-43-64l10-4"),
];

const brutus = heavyDog("#4a3f44", "#b0703c", red);

const terrier = [
  shadow(22),
  line(white, 4, "M15-22l5-13"),
  inked(
    shape(white, "M-14 0v-25h31L19 0h-7l-2-9H-5L-7 0z"),
    box(red, -19, -27, 15, 6, 2),
    shape(wood, "M-14-38l7-9 2 14z"),
    box(white, -30, -40, 24, 15, 6),
    shape("#c4bda8", "M-31-31h12l2 11-7-4-8 4z"),
  ),
  oval(iron, -30, -34, 2.6),
  oval(iron, -19, -35, 1.7),
];

const greyhound = [
  shadow(34),
  line("#9ba3b8", 4, "M-17-38L-20-1h-4M-11-38l1 37h-4M24-42l8 22-2 19h-4M19-40l3 20-3 19h-4"),
  line("#9ba3b8", 2, "M28-46q14 10 14 26"),
  inked(
    shape(
      "#9ba3b8",
      "M-52-66l20-10q10-2 12 8l6 16q30-4 42 2 4 10-6 12-14-2-26 8-18 2-20-14l-5-19z",
    ),
    shape("#8a4a9a", "M-14-53q20-3 36 0l-2 14-32 8z"),
    shape("#6a7186", "M-27-76l12 2-6 7z"),
  ),
  line("#ffffff50", 1, "M-8-51l10 14m0-15l9 12M-9-35l14-17m0 14l11-14"),
  oval(iron, -52, -66, 2),
  eye(-33, -70),
];

const rodent = (fur: string) => [
  inked(oval(fur, 0, -10, 14, 10), shape(fur, "M-24-10l14-10 2 16z"), oval(pink, -8, -21, 4)),
  oval(pink, -24, -10, 2),
  oval(iron, -14, -13, 1.5),
];

const bird = (body: string, wing: string, belly: string, legs: string) => [
  line(orange, 1.5, legs),
  inked(
    shape(wing, "M8-22l28 6-2 5-26-2z"),
    oval(body, 0, -19, 15, 11),
    oval(belly, -3, -15, 9, 6),
    oval(body, -12, -31, 7.5),
    oval(wing, 5, -21, 11, 5),
    shape(steel, "M-19-33l-8 3 8 2z"),
  ),
  eye(-14, -32),
];

const waterfowl = (neck: string) => [
  line("#140f18", 9.4, neck),
  inked(shape(white, "M-22-14q0-18 24-15 14 2 28-7 0 34-30 36-20 0-22-14z")),
  line(white, 7, neck),
  line(steel, 1.3, "M-6-20q10 14 26-3"),
];

const admiral = [
  sittingCat(
    { fur: "#8a7058", bib: "#bfb09a", stripes: "#45362a", eyes: gold },
    "M-14-4l-1-18 12 10z",
  ),
  oval("#8a7058", 6, -45, 4.6),
  line(iron, 1.3, "M2-45h8M8-52l-4 12"),
];

export const CHARACTERS = new Map<string, Drawing>([
  [
    "your Person",
    inked(
      oval("#6a3f28", 43, -49, 14, 11),
      oval("#eab896", 38, -48, 10),
      line(iron, 1.2, "M32-51q2 2 4 0M40-51q2 2 4 0"),
      oval("#7a2030", 37, -43, 2),
      shape("#7f8ec9", "M-58-32q6-18 30-14 30-14 56-2l2 22h-88z"),
    ),
  ],
  [
    "hamster",
    [
      inked(oval("#e8b06a", 0, -11, 12, 11), oval(pink, -7, -22, 3), oval(pink, 7, -22, 3)),
      oval(cream, 0, -7, 9, 6),
      oval(iron, -4, -15, 1.5),
      oval(iron, 4, -15, 1.5),
      oval(pink, 0, -11, 1.6),
    ],
  ],
  ["rat", [line(pink, 2, "M12-5q20 6 22-12"), rodent("#8a7f7c")]],
  [
    "hedgehog",
    [
      rodent("#c9a880"),
      inked(shape("#6a4c34", "M-8 0l-3-14 2-10 5 3 4-8 4 6 7-5 1 7 9-2-3 8 8 3-6 4 4 8z")),
    ],
  ],
  ["magpie", bird("#1c1e2c", "#3560a8", white, "M-3-9v9h-4M4-9v9H0")],
  ["pigeon", bird("#8f98b0", "#666f8a", "#86aaa4", "M0-9v9h-4")],
  [
    "owl",
    [
      inked(shape("#a87e4e", "M-13-40l7 5H6l7-5q6 40-13 40t-13-40z")),
      oval(cream, 0, -11, 8, 9),
      [-6, 6].map((x) => [
        oval(cream, x, -27, 6.5),
        oval(orange, x, -27, 4),
        oval(iron, x, -27, 2.2),
      ]),
      shape(iron, "M-2-24h4l-2 6z"),
    ],
  ],
  [
    "tortoise",
    [
      inked(
        box("#a8a46a", -16, -8, 8, 8, 2),
        box("#a8a46a", 10, -8, 8, 8, 2),
        oval("#a8a46a", -27, -13, 8, 5.5),
        shape("#85703c", "M-23-6q2-24 23-24T23-6z"),
      ),
      line(darkWood, 1.3, "M-8-22H8l4 9-5 7M-8-22l-4 9 5 7M-12-13h24"),
      oval(iron, -30, -14, 1.3),
    ],
  ],
  [
    "goose",
    [
      line(orange, 2.5, "M-4-14V0h-7M6-14V0H0"),
      at(0, -12, 1, waterfowl("M-15-20q-4-16-2-34h-4")),
      inked(shape(orange, "M-24-70l-13 2 10 2-8 5 11-1z")),
      oval(iron, -20, -67, 1.5),
    ],
  ],
  [
    "swan",
    [
      waterfowl("M-16-18q-10-8 0-22t-10-12"),
      shape(orange, "M-28-55l-10 11 13-5z"),
      oval(iron, -26, -52, 2),
    ],
  ],
  ["the Admiral", admiral],
  ["Brutus", brutus],
  [
    "caged Brutus",
    [at(4, 0, 0.85, brutus), line(steel, 2, `M-54-70H54M-54 0H54M-54 0${"v-70m18 70".repeat(7)}`)],
  ],
  ["the Major", terrier],
  ["the Duchess", greyhound],
  ["the Bishop", at(0, 0, 1.2, heavyDog("#c9a066", "#45342c", "#7a4a9a"))],
  ["the kitten", [-5, 5].map((x) => [oval("#8fd0ff", x, -6, 3.2), oval(iron, x, -6, 1.4, 2.4)])],
]);

/** Stands for a character who has no figure. */
export const plainFigure = (index: number): Drawing => {
  const colour = `hsl(${30 + index * 80} 22% 62%)`;
  return [
    shadow(18),
    inked(shape(colour, "M-15 0q0-44 15-44T15 0z"), oval(colour, 0, -52, 11)),
    oval(iron, -6, -53, 1.4),
    oval(iron, 1, -53, 1.4),
  ];
};
