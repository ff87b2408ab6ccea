// Props that stand indoors.
import { at, glow } from "../../../art/props.ts";
import { box, inked, line, oval, PAINT, shape, times } from "./shapes.ts";

const { wood, darkWood, cream, white, steel, iron, red, orange, gold, pink, blue, leaf, clay } =
  PAINT;

export const table = (width: number, top = wood) =>
  inked(
    box(darkWood, 5 - width / 2, -36, 6, 36),
    box(darkWood, width / 2 - 11, -36, 6, 36),
    box(top, -width / 2, -42, width, 7, 2),
  );

export const door = (colour: string) =>
  inked(
    box("#a8957a", -29, -104, 58, 104),
    box(colour, -24, -99, 48, 99),
    box("#0002", -16, -90, 32, 34),
    box("#0002", -16, -42, 32, 34),
    line(gold, 3, "M11-50h9"),
  );

export const nightWindow = [
  inked(box("#22356a", -24, -48, 48, 48)),
  line("#c9b99a", 3, "M-24 0v-48h48V0zM0 0v-48M-24-24h48"),
];

export const bed = inked(
  box(darkWood, 58, -66, 9, 66, 4),
  box(darkWood, -68, -42, 8, 42, 4),
  box(cream, -60, -32, 118, 20),
  box(white, 24, -44, 34, 14, 7),
  box("#6a79b4", -60, -38, 86, 30, 6),
);

export const alarmClock = [
  glow(0, -7, 22, "#ff5040"),
  box(iron, -12, -14, 24, 14, 3),
  line("#ff6a55", 1.3, "M-8-11v4h4v-4 8M3-11H0v4h3v4H0M9-7H6v-4h3v8"),
];

export const wardrobe = inked(
  box(wood, -30, -116, 60, 116),
  box(darkWood, -34, -120, 68, 7),
  line(darkWood, 2, "M0-112V0"),
  shape(pink, "M17-104l-12 8-3 30 6 1-2 36h24l-2-36 6-1-3-30z"),
);

export const tank = inked(
  line(clay, 5, "M0-96v-70M30-30h22v-130"),
  box("#b9723f", -32, -102, 64, 102, 24),
  box(red, -34, -78, 68, 64, 6),
  line(cream, 2, "M-34-62h68M-34-30h68"),
);

export const slats = times(4, (n) => inked(box(wood, -170, n * 13, 340, 9)));

export const stairs = (colour: string) => [
  inked(shape(colour, `M-56 0${"v-14h16".repeat(7)}V0z`)),
  line(cream, 2, `M-48-14${"v-30m16 16".repeat(7)}`),
  line(wood, 4, "M-54-39l108-95"),
];

export const rug = (colour: string) => [
  oval(colour, 0, 0, 96, 14),
  oval("#ffffff22", 0, 0, 78, 10),
  oval(colour, 0, 0, 68, 7),
];

export const bath = [
  line(steel, 4, "M42-40v-18q-6-8-14 0"),
  oval("#9fd4ff", 28, -50, 1.5, 2.5),
  inked(
    line(gold, 5, "M-34-8l-4 7M34-8l4 7"),
    shape(white, "M-52-38H52q0 32-22 32h-60q-22 0-22-32z"),
    box(white, -56, -43, 112, 7, 3),
  ),
];

export const mirror = [
  inked(oval(gold, 0, -24, 20, 25), oval("#a3c4d4", 0, -24, 16, 21)),
  line(white, 2, "M-8-24l10-12M-3-18l10-12"),
];

export const bunk = inked(
  times(2, (n) => [
    box(wood, -50, -20 - n * 54, 100, 7),
    box(n ? red : blue, -48, -32 - n * 54, 96, 12, 4),
    box(white, -46, -38 - n * 54, 24, 9, 4),
  ]),
  line(wood, 5, "M-50 0v-100M50 0v-100"),
  line(cream, 2.5, `M20 0v-78M38 0v-78M20-10${"h18m-18-15".repeat(5)}`),
);

export const toyBricks = times(7, (n) =>
  inked(box([red, gold, blue, leaf][n % 4] ?? red, n * 19 - 60, ((n * 7) % 16) - 8, 11, 6)),
);

export const hamsterCage = [
  box("#0004", -32, -44, 64, 44, 8),
  line(orange, 2.5, "M2-22a13 13 0 1 0 26 0 13 13 0 1 0-26 0h26M15-35v30"),
  line(steel, 1, `M-32 0v-44h64V0M-24 0${"v-44m8 44".repeat(7)}`),
  box(blue, -34, -6, 68, 6),
];

export const papers = times(5, (n) => inked(box(cream, -14 + ((n * 3) % 5), -4 - n * 4, 26, 4)));

export const coats = [
  box(wood, -36, -74, 72, 5),
  [red, leaf].map((colour, n) =>
    at(
      n * 34 - 17,
      0,
      1,
      inked(
        shape(colour, "M0-74l-13 10-4 32h6l-1 20h24l-1-20h6l-4-32z"),
        line(iron, 1, "M0-68v56"),
      ),
    ),
  ),
];

export const fireplace = [
  inked(
    box("#a59482", -36, -62, 72, 62),
    shape(iron, "M-21 0v-32q21-20 42 0V0z"),
    box(wood, -42, -68, 84, 7),
  ),
  glow(0, -8, 44, "#ff7a30"),
  times(4, (n) => oval(n % 2 ? orange : red, n * 8 - 12, -4, 5, 4)),
];

export const television = inked(
  box(darkWood, -22, -24, 44, 24),
  box(iron, -26, -62, 52, 36, 3),
  box("#34425a", -22, -58, 44, 28),
);

export const chair = inked(
  box(wood, -13, -62, 5, 62),
  box(wood, 10, -26, 4, 26),
  box(red, -13, -30, 28, 6, 2),
);

export const fridge = inked(
  box(white, -26, -104, 52, 104, 6),
  line(steel, 2.5, "M-26-68h52M-18-90v14M-18-60v20"),
  oval(red, 8, -86, 3),
  box(gold, 0, -54, 13, 15),
);

export const worktop = inked(
  times(3, (n) => [box("#6d9486", n * 36 - 54, -46, 36, 46), oval(cream, n * 36 - 36, -37, 2)]),
  box(wood, -57, -52, 114, 6),
);

export const catFlap = inked(box(white, -13, -28, 26, 26, 3), box("#22356a", -9, -24, 18, 18, 2));

export const radiator = times(6, (n) => inked(box(cream, n * 9 - 27, -46, 9, 42, 4)));

export const jars = times(2, (row) => [
  box(wood, -42, -row * 30, 84, 4),
  times(5, (n) =>
    inked(
      box([clay, leaf, red][(n + row) % 3] ?? clay, n * 16 - 38, -17 - row * 30, 12, 17, 3),
      box(cream, n * 16 - 38, -20 - row * 30, 12, 4),
    ),
  ),
]);

export const hole = shape("#08070c", "M-22 0v-30a22 22 0 0 1 44 0V0z");

export const hatch = inked(
  box("#3d4450", -30, -40, 60, 40, 3),
  line(iron, 2, "M0-40V0M-8-20h3m10 0h3"),
);

export const heap = (...colours: string[]) =>
  inked(
    colours.map((colour, n) =>
      box(colour, -28 + n * 3 + (n % 2) * 4, -11 - n * 10, 56 - n * 8, 11, 5),
    ),
  );

export const straw = times(46, (n) =>
  line(
    n % 3 ? "#c9a552" : "#8f7334",
    1.5,
    `M${((n * 47) % 300) - 150} ${(n * 13) % 34}l${((n * 7) % 30) - 15}-7`,
  ),
);

export const urn = inked(
  box(steel, -12, -32, 24, 32, 5),
  oval(iron, 0, -34, 3),
  line(iron, 3, "M-12-9h-6v4"),
);

export const bunting = times(13, (n) =>
  shape([red, gold, blue][n % 3] ?? red, `M${n * 25 - 160} ${-((n - 6) ** 2) / 2}h22l-11 18z`),
);

export const clockFace = (face: string) => [
  inked(oval(darkWood, 0, 0, 34), oval(face, 0, 0, 30)),
  times(12, (n) =>
    oval(iron, 25 * Math.sin((n * Math.PI) / 6), 25 * Math.cos((n * Math.PI) / 6), 1.5),
  ),
  line(iron, 3, "M0-20V0l13-7"),
];
