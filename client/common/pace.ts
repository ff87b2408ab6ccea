export const TEXT_MODES = ["character", "word", "sentence", "instant"] as const;
export type TextMode = (typeof TEXT_MODES)[number];

export interface Pace {
  mode: TextMode;
  /** From 1, a slow reader's, to 5. */
  speed: number;
}

const DEFAULT_PACE: Pace = { mode: "word", speed: 3 };
export const SPEEDS = [1, 2, 3, 4, 5];

const MS_PER_CHARACTER = [55, 32, 18, 10, 5];
const BREATH_CHARACTERS = 9;

/** Cuts a passage into the pieces that appear one at a time. Joined, they are the passage. */
export function piecesOf(text: string, mode: TextMode): string[] {
  switch (mode) {
    case "character":
      return Array.from(new Intl.Segmenter("en").segment(text), ({ segment }) => segment);
    case "word":
      return text.split(/(?<=\s)(?=\S)/);
    case "sentence":
      return text.split(/(?<=[.!?][”’]?\s+)(?=\S)/);
    case "instant":
      return [text];
  }
}

/** Milliseconds to wait after showing a piece, with a breath at the end of a sentence. */
export function readingTime(piece: string, { mode, speed }: Pace): number {
  if (mode === "instant") return 0;
  const breath = /[.!?:][”’]?\s*$/.test(piece) ? BREATH_CHARACTERS : 0;
  return (piece.length + breath) * (MS_PER_CHARACTER[speed - 1] ?? 0);
}

/** Reads a remembered setting, which may be missing, old or damaged. */
export function readPace(saved: unknown): Pace {
  const fields: Record<string, unknown> = typeof saved === "object" ? { ...saved } : {};
  return {
    mode: TEXT_MODES.find((mode) => mode === fields.mode) ?? DEFAULT_PACE.mode,
    speed: SPEEDS.find((speed) => speed === fields.speed) ?? DEFAULT_PACE.speed,
  };
}
