import type { Mood } from "../../../../../shared/games/donjon/protocol/session.ts";
import { INK, oval, type Shape } from "./shapes.ts";

/** The middle of its eyes, half the gap between them, and how far below them its mouth is. */
export interface Face {
  x: number;
  y: number;
  gap: number;
  mouth: number;
  eye: string;
}

/** How its brows slope inward, how far its mouth curves up, and whether the mouth is open. */
const EXPRESSIONS: Record<Mood, [frown: number, smile: number, open: boolean]> = {
  furious: [8, -7, true],
  angry: [6, -5, false],
  afraid: [-6, -6, true],
  wary: [2, 0, false],
  curious: [-2, 3, false],
  friendly: [-3, 8, false],
  charmed: [-4, 11, true],
};

export function faceOf({ x, y, gap, mouth, eye }: Face, mood: Mood): Shape[] {
  const [frown, smile, open] = EXPRESSIONS[mood];
  const size = gap * 0.55;
  const lips = y + mouth - smile / 3;

  const eyes = [-1, 1].flatMap((side): Shape[] => [
    [oval(x + side * gap, y, size, size * (mood === "wary" ? 0.75 : 1)), eye],
    [
      oval(
        x + side * (gap - 1),
        y,
        mood === "charmed" ? size * 0.4 : mood === "afraid" ? 0.6 : 1.6,
      ),
      INK,
    ],
    [
      `M${x + side * (gap + size + 1)} ${y - size - 2 - frown / 2}L${x + side * (gap - size)} ${y - size - 2 + frown / 2}`,
      "none",
    ],
  ]);
  const curve = `M${x - gap * 0.8} ${lips}q${gap * 0.8} ${smile * (open ? 1.6 : 1)} ${gap * 1.6} 0`;
  const cheek = (side: number) => oval(x + side * (gap + size / 2), y + size + 5, size * 0.7, 2.5);
  const signs: Partial<Record<Mood, Shape>> = {
    charmed: [cheek(-1) + cheek(1), "#ff7a9a"],
    afraid: [`M${x + 2 * gap + 4} ${y - 16}q-7 12 0 12t0-12z`, "#9fd0ff"],
    furious: [
      `M${x + 2 * gap} ${y - 24}l4 6 6-4-2 7 7 2-7 3 2 7-7-4-4 6-1-8-7-1 6-5z`,
      "#ff3018",
      "glows",
    ],
  };
  const sign = signs[mood];
  return [...eyes, ...(sign ? [sign] : []), open ? [`${curve}z`, "#6e1420"] : [curve, "none"]];
}
