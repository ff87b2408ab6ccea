import { at, shadow } from "../../../art/props.ts";
import { inked, line, oval, shape, times, type Drawing } from "./shapes.ts";

export interface Coat {
  fur: string;
  bib: string;
  stripes: string;
  eyes: string;
}

const TABBY: Coat = { fur: "#aab0bd", bib: "#f2f0ea", stripes: "#5c6272", eyes: "#c9f27a" };
const BY_SEAT: Coat[] = [
  TABBY,
  { fur: "#e8933f", bib: "#fbe6c4", stripes: "#b05c1e", eyes: "#a8e89a" },
  { fur: "#33303d", bib: "#f2f0ea", stripes: "#33303d", eyes: "#ffd84d" },
  { fur: "#f0e4cc", bib: "#fffaf0", stripes: "#b3946c", eyes: "#8fd0ff" },
];

export const coatOf = (seat: number): Coat => BY_SEAT[seat % BY_SEAT.length] ?? TABBY;

const eyes = (coat: Coat) =>
  [-6, 6].map((x) => [oval(coat.eyes, x, -1, 3.8, 4.2), oval("#0d0918", x, -1, 1.4, 3.4)]);

function head(coat: Coat, ears = "M-14-4l-1-18 12 10zM14-4l1-18-12 10z"): Drawing {
  return [
    inked(shape(coat.fur, ears), oval(coat.fur, 0, 0, 16, 13)),
    oval(coat.bib, 0, 7, 7, 5),
    line(coat.stripes, 1.6, "M0-12v5M-4-11v3M4-11v3"),
    eyes(coat),
    shape("#d9748c", "M-2.5 4h5L0 7z"),
    line("#ffffffb0", 0.6, "M-8 6l-14-2M-8 8l-13 3M8 6l14-2M8 8l13 3"),
  ];
}

const tail = (coat: Coat, width: number, path: string) => [
  line("#140f18", width + 2.4, path),
  line(coat.fur, width, path),
];

export const sittingCat = (coat: Coat, ears?: string): Drawing => [
  shadow(22),
  tail(coat, 5.5, "M-12-4q-18 0-15-16t-3-14"),
  inked(shape(coat.fur, "M-15 0q-8-18 5-38h20q13 20 5 38z")),
  oval(coat.bib, 0, -25, 7, 11),
  line(coat.stripes, 2, "M-16-12l5 1M-14-20l4 1M16-12l-5 1M14-20l-4 1"),
  inked(line("#0006", 1, "M0-14V-2"), oval(coat.bib, -5, -2, 5, 3), oval(coat.bib, 5, -2, 5, 3)),
  at(0, -44, 1, head(coat, ears)),
];

export const archedCat = (coat: Coat): Drawing => [
  shadow(28),
  tail(coat, 9, "M-22-30q-10-10-7-32"),
  inked(
    shape(
      coat.fur,
      "M-26 0l1-28-4-7 6-1-2-9 7 1 1-10 6 4 4-9 5 7 6-6 2 9 8-2-1 9 9 16L24 0h-8l-5-22q-11-16-23 0L-18 0z",
    ),
  ),
  at(22, -30, 0.95, [
    head(coat, "M-12 0l-10-14 18 2zM12 0l10-14-18 2z"),
    oval("#7a2030", 0, 10, 3.5, 3),
  ]),
];

export const eyesInTheDark = (coat: Coat): Drawing => at(0, -44, 1.2, eyes(coat));

export const hiddenCat = (coat: Coat): Drawing => [
  times(4, (n) => oval("#05040a60", 0, -16, 36 - n * 5, 22 - n * 3)),
  tail(coat, 5, "M-30-3q-11 1-10-11"),
  at(0, -16, 1.1, eyes(coat)),
];

export const kitten = at(
  0,
  0,
  0.48,
  sittingCat({ fur: "#c9803f", bib: "#6a5a52", stripes: "#2b2428", eyes: "#8fd0ff" }),
);
