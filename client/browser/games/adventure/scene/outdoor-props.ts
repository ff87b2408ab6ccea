import { at, glow } from "../../../art/props.ts";
import { box, inked, line, oval, PAINT, shape, times } from "./shapes.ts";

const {
  wood,
  darkWood,
  cream,
  white,
  steel,
  iron,
  stone,
  red,
  orange,
  gold,
  lamp,
  pink,
  blue,
  leaf,
  clay,
} = PAINT;

export const bush = (colour: string) => [
  oval(colour, -22, -16, 20, 17),
  oval(colour, 22, -16, 20, 17),
  oval(colour, 0, -25, 25),
  times(9, (n) => oval("#ffffff1c", ((n * 23) % 60) - 30, -10 - ((n * 11) % 26), 4, 2)),
];

export const tree = (colour: string) => [
  box(darkWood, -7, -60, 14, 60),
  at(0, -50, 1.3, bush(colour)),
];

export const fruit = (colour: string) =>
  times(7, (n) => oval(colour, n * 14 - 42, -((n * 17) % 28), 4));

export const lowWall = inked(
  box("#8a5a4c", -60, -28, 120, 28),
  box(stone, -63, -33, 126, 6),
  line("#0004", 1, "M-60-14h120M-30-27v13m30 0V0m30-27v13"),
);

export const washingLine = [
  line(steel, 3, "M-90 0v-84"),
  line(cream, 1, "M-90-82Q0-66 96-82"),
  shape(red, "M-4-74h8v14l7 4-3 6-12-6z"),
];

export const pond = [
  oval(stone, 0, 0, 92, 25),
  oval("#0c1c34", 0, 0, 86, 21),
  [-56, -12, 48].map((x, n) => [
    oval(leaf, x, n % 2 ? -10 : 5, 11, 4),
    oval(pink, x, n % 2 ? -13 : 2, 4, 3),
  ]),
];

export const gnome = [
  line(cream, 1, "M-4-14l-30-22v44"),
  inked(
    box(blue, -8, -18, 16, 18, 4),
    oval("#eab896", 0, -23, 6),
    shape(white, "M-6-22H6L0-9z"),
    shape(red, "M-7-26H7L1-45z"),
  ),
];

export const pipeEnd = (colour: string) =>
  inked(
    box(colour, 0, -30, 44, 30, 5),
    oval(colour, 0, -15, 13, 15),
    oval("#08070c", 0, -15, 9, 11),
  );

export const beans = times(3, (n) =>
  at(n * 34 - 34, 0, 1, [
    line("#b79c68", 2, "M-14 0L3-88M14 0L-3-88"),
    times(9, (k) =>
      oval(
        k % 4 === 3 ? red : leaf,
        (k % 2 ? 1 : -1) * (13 - k * 1.3),
        -8 - k * 8,
        k % 4 === 3 ? 2.5 : 6,
        3.5,
      ),
    ),
  ]),
);

export const hut = (colour: string, roof = "#2b2c3c") =>
  inked(
    box(colour, -38, -56, 76, 56),
    shape(roof, "M-46-54L0-86l46 32z"),
    box("#0007", -26, -42, 22, 42),
    box("#e8c27a", 8, -42, 19, 16),
  );

export const mower = inked(
  line(steel, 3, "M12-16l24-38h9"),
  box(iron, -12, -30, 20, 10, 3),
  box(red, -26, -22, 48, 16, 6),
  oval(iron, -16, -6, 7),
  oval(iron, 14, -6, 7),
);

export const nettles = times(5, (n) =>
  at(n * 14 - 28, 0, 0.8 + (n % 3) * 0.2, [
    line(leaf, 1.5, "M0 0v-52"),
    times(4, (k) => shape(leaf, `M0 ${-14 - k * 11}q-7-9-${13 - k * 2} 3zq7-9 ${13 - k * 2} 3z`)),
  ]),
);

export const mound = (colour: string) => [
  inked(shape(colour, "M-44 0q14-42 44-42T44 0z")),
  times(10, (n) => oval("#ffffff26", ((n * 19) % 54) - 27, -5 - ((n * 7) % 24), 4, 2)),
];

export const mattress = inked(
  shape("#c4bda8", "M-28 0l8-80h46L20 0z"),
  line("#6f7f9e", 2.5, "M-16-3l7-74M-4-3l7-74M8-3l7-74"),
  oval("#8a774a80", 2, -24, 9, 7),
);

export const puddle = [oval("#1c2c54", 0, 0, 34, 7), oval("#f5efd2", 6, 0, 7, 2.5)];

export const fan = [
  glow(0, 0, 46, "#ffb84d"),
  inked(box(steel, -18, -18, 36, 36), oval(lamp, 0, 0, 15)),
  shape(stone, "M0 0q-12-12 3-14zq12-12 14 3zq12 12-3 14zq-12 12-14-3z"),
  line(iron, 1, "M-17-10h34M-17-3h34M-17 4h34M-17 11h34"),
];

export const garageDoors = times(3, (n) =>
  inked(
    box(["#47668a", "#85504a", "#4c735c"][n] ?? blue, n * 104 - 148, -64, 88, 64),
    line("#0004", 1, `M${n * 104 - 148}-54${"h88m-88 11".repeat(5)}`),
  ),
);

export const car = (colour: string) =>
  inked(
    shape(colour, "M-58-8v-18q2-5 26-6l12-18h44l14 18 18 3v21z"),
    shape("#8ea8c9", "M-25-32l8-14H0v14zM5-32v-14h17l10 14z"),
    oval(cream, -54, -23, 3),
    [-34, 34].map((x) => [oval(iron, x, -10, 10), oval(steel, x, -10, 4)]),
  );

export const sign = (colour = cream) =>
  inked(
    box(darkWood, -2, -40, 4, 40),
    box(colour, -16, -60, 32, 26, 2),
    line(iron, 1.5, "M-10-53h20m-20 6h20m-20 6H3"),
  );

export const lampPost = [
  glow(0, -100, 70, "#ffb84d"),
  line(iron, 4, "M0 0v-92"),
  inked(shape(lamp, "M-6-92l-4-16h20L6-92z"), shape(iron, "M-13-108L0-117l13 9z")),
];

export const bench = inked(
  line(iron, 4, "M-36 0v-44M36 0v-44"),
  box(wood, -44, -46, 88, 7),
  box(wood, -44, -36, 88, 7),
  box(wood, -47, -23, 94, 7),
);

export const shelter = [
  box("#9fc4ff30", -80, -94, 160, 94),
  line(steel, 3, "M-80 0v-94M80 0v-94M0-50v-44"),
  inked(box(red, -88, -102, 176, 10, 4)),
  glow(0, -80, 80, "#ffb84d"),
];

export const busStop = inked(
  line(steel, 3, "M0 0v-92"),
  oval(red, 0, -94, 12),
  box(white, -15, -97, 30, 6),
  box(cream, -10, -68, 20, 26),
  line(iron, 1, "M-6-62H6M-6-56H6M-6-50H6"),
);

export const gravestone = inked(
  shape(stone, "M-13 0l2-28q13-16 26 0L13 0z"),
  line("#0006", 2, "M2-28v16M-4-23H8"),
);

export const railings = (colour: string) =>
  line(colour, 2.5, `M-48-12h96M-48-64h96M-48 0${"v-76m12 76".repeat(9)}`);

export const ivy = times(30, (n) =>
  oval(n % 3 ? "#2f6f48" : leaf, ((n * 17) % 44) - 22, -n * 3, 7, 5),
);

export const kennel = inked(
  box(wood, -26, -36, 52, 36),
  shape(red, "M-33-34L0-58l33 24z"),
  shape(iron, "M-12 0v-18a12 12 0 0 1 24 0V0z"),
);

export const chain = times(10, (n) =>
  line(steel, 1.5, `M${n * 8 - 40} ${Math.sin(n) * 3}a5 2.5 0 1 0 10 0 5 2.5 0 1 0-10 0`),
);

export const tyre = [
  line(iron, 15, "M-26-4a26 26 0 0 1 52 0"),
  line("#434856", 3, "M-26-4a26 26 0 0 1 52 0"),
];

export const pillarBox = inked(
  box(red, -14, -62, 28, 62),
  shape(red, "M-17-60q17-18 34 0z"),
  box(iron, -15, -9, 30, 9),
  box(iron, -8, -52, 16, 4),
  box(cream, -5, -40, 10, 12),
);

export const trellis = [
  line(cream, 1.5, `M-14 0v-100M14 0v-100M-14 0${"l28-20m-28 0l28 20m-28-20".repeat(5)}`),
  times(7, (n) => [
    oval(leaf, ((n * 11) % 24) - 9, -8 - n * 14, 6, 4),
    oval(pink, ((n * 11) % 24) - 12, -11 - n * 14, 4),
  ]),
];

export const balls = [gold, red, "#b5d14f"].map((colour, n) =>
  inked(oval(colour, n * 22 - 22, -6, 6)),
);

export const chimney = inked(
  box(clay, -14, -70, 11, 18),
  box(clay, 3, -70, 11, 18),
  box("#7d4e46", -19, -52, 38, 52),
  box(stone, -22, -56, 44, 6),
);

export const cone = inked(
  shape(orange, "M-11-3L-2-34h4L11-3z"),
  shape(white, "M-7-15l2-8H5l2 8z"),
  box(orange, -14, -4, 28, 4),
);

export const tower = inked(
  box("#69688a", -20, -96, 40, 96),
  shape("#2b2c3c", "M-25-96L0-124l25 28z"),
  oval(lamp, 0, -76, 13),
  line(iron, 2, "M0-85v9l6 3"),
  box(iron, -7, -24, 14, 24),
);

export const crate = inked(
  times(3, (n) => box(wood, -22, -9 - n * 10, 44, 8)),
  box("#b07c4a", -22, -29, 5, 29),
  box("#b07c4a", 17, -29, 5, 29),
);

export const block = inked(
  box(darkWood, -26, -24, 8, 24),
  box(darkWood, 18, -24, 8, 24),
  box("#dcc49a", -32, -44, 64, 22, 3),
  shape(steel, "M-8-44l-4-13 20-6 5 16z"),
  line(darkWood, 4, "M8-61l12-4"),
);

export const bandstand = [
  line(cream, 4, "M-110 0v-92M-40 0v-92M40 0v-92M110 0v-92"),
  line(cream, 1.5, `M-110-28h220M-110 0${"v-28m10 28".repeat(22)}`),
  inked(
    shape("#3f7a74", "M-128-90Q-40-104 0-134q40 30 128 44z"),
    box("#87705a", -124, 0, 248, 40, 6),
  ),
];

export const kiosk = inked(
  box("#4f8672", -66, -84, 132, 84),
  shape(red, "M-76-82l14-22H62l14 22z"),
  box(steel, -48, -74, 96, 38),
  line("#0004", 1, `M-48-68${"h96m-96 6".repeat(5)}`),
  box(wood, -56, -36, 112, 6),
);

export const roller = inked(
  line(steel, 3, "M0-18l30-46h10"),
  oval("#4d6558", 0, -19, 19),
  oval(iron, 0, -19, 5),
);

export const reeds = times(7, (n) => [
  line("#6f9a5c", 1.5, `M${n * 6 - 18} 0l${n * 2 - 6}-${40 + (n % 3) * 9}`),
  oval("#8a5a34", n * 8 - 24, -42 - (n % 3) * 9, 2.2, 7),
]);

export const mooringRing = [
  line(iron, 3, "M-8-9a8 8 0 1 0 16 0 8 8 0 1 0-16 0"),
  box(stone, -13, -3, 26, 5, 2),
];

export const fronds = times(17, (n) =>
  times(Math.abs(n - 8) + 6, (k) =>
    oval(k % 2 ? "#5f9668" : "#3f7552", n * 20 - 160 + (k % 2) * 4, k * 10, 2.5, 8),
  ),
);

export const lockGate = inked(
  box(darkWood, -30, -46, 60, 46),
  line("#0006", 1, `M-20 0${"v-46m10 46".repeat(5)}`),
  box(iron, -34, -54, 84, 8),
  box(white, 42, -54, 22, 8),
  line("#a9d0ff", 1.5, "M-10-26v26M12-16V0"),
);

export const narrowboat = inked(
  line(iron, 7, "M-36-44v-22"),
  box("#2f7a50", -74, -46, 140, 32, 4),
  shape(iron, "M-96-20l14 4H90L84 0H-84z"),
  line(red, 3, "M-74-45H66"),
  times(4, (n) => [oval(lamp, n * 32 - 54, -30, 6), oval(pink, n * 32 - 38, -28, 3)]),
);

export const stovepipe = [
  times(3, (n) => oval("#ffffff20", n * 9, -68 - n * 13, 7 + n * 3)),
  inked(box(iron, -8, -56, 16, 56), box(gold, -8, -48, 16, 4), box(gold, -8, -38, 16, 4)),
];

export const boatRoof = [
  inked(box("#3c6e52", -170, -40, 340, 44), box("#235c3e", -170, 4, 340, 50)),
  line(red, 4, "M-170 4h340"),
  times(5, (n) => [oval(lamp, n * 70 - 140, 24, 9), oval(pink, n * 70 - 105, 22, 5)]),
];
