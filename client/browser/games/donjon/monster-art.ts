import type { KindId } from "../../../../shared/games/donjon/content/kinds.ts";
import type { Mood } from "../../../../shared/games/donjon/protocol/session.ts";

/** An outline and its fill, in a box 200 wide with the feet at the bottom. */
export type Shape = [path: string, fill: string];

interface Hide {
  skin: string;
  shade: string;
  pale: string;
}

interface Art {
  hide: Hide;
  body: (hide: Hide) => Shape[];
  /** The middle of its eyes, half the gap between them, and how far below them its mouth is. */
  face: { x: number; y: number; gap: number; mouth: number; eye: string };
  /** Where a crown would sit. */
  top: number;
}

export const INK = "#150c08";
const STEEL = "#c9d2d8";
const LEATHER = "#5e3b20";
const BONE = "#f4ead0";
const SHINY: Hide = { skin: "#ffd24d", shade: "#c9921a", pale: "#fff4c0" };
const CHAMPION: Hide = { skin: "#d8342a", shade: "#8e1a16", pale: "#ffb08a" };

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

const ART: Record<KindId, Art> = {
  slime: {
    hide: { skin: "#5ecf8a", shade: "#2f9460", pale: "#d4ffe0" },
    face: { x: 100, y: 140, gap: 20, mouth: 24, eye: "#fff" },
    top: 92,
    body: ({ skin, shade, pale }) => [
      ["M14 194q-4-10 18-14h136q24 4 18 14-20 6-86 5t-86-5z", shade],
      [
        "M30 188c-8-34 10-62 34-78 14-9 22-14 30-28 4 12 20 16 36 26 30 18 48 48 40 80-6 10-20 2-28 6-14 6-26-2-42 0s-28 4-40-1c-10-3-26 6-30-5z",
        skin,
      ],
      ["M52 138c4-10 12-18 22-22 2 6-10 12-14 24-2 4-9 3-8-2z", pale],
      [oval(146, 168, 6), pale],
      [oval(136, 180, 3), pale],
      ["M50 174a5 5 0 1 1 6 4l10 8-3 3-3-2-2 2-7-8z", "#e0b04c"],
    ],
  },
  goblin: {
    hide: { skin: "#8ab84e", shade: "#5c8630", pale: "#d6e8a0" },
    face: { x: 100, y: 92, gap: 15, mouth: 27, eye: "#ffe14d" },
    top: 64,
    body: ({ skin, shade }) => [
      ["M80 168l-3 22-15 4v5h28l4-31zM120 168l3 22 15 4v5h-28l-4-31z", shade],
      ["M76 130l-22 22 4 16 9-2-2-10 15-10zM124 130l22 16 10-8 7 8-16 14-26-13z", skin],
      ["M154 140l4-50 12-14 2 20-8 46z", STEEL],
      ["M148 138l22 4-1 6-22-4z", LEATHER],
      ["M76 124h48l8 52-11-6-9 8-12-7-11 7-10-8-11 6z", LEATHER],
      ["M72 152h56v8H72z", "#2e1c10"],
      [
        "M70 84C52 78 36 68 20 62c4 22 22 42 50 44zM130 84c18-6 34-16 50-22-4 22-22 42-50 44z",
        skin,
      ],
      ["M64 90L38 76q8 16 26 22zM136 90l26-14q-8 16-26 22z", shade],
      ["M66 92c0-22 14-32 34-32s34 10 34 32c0 24-14 40-34 40s-34-16-34-40z", skin],
      ["M97 96q-9 12 3 14 12-2 3-14", shade],
      ["M94 61l-2-12 7 8 3-12 3 12 6-7-2 12z", "#2e1c10"],
    ],
  },
  bandit: {
    hide: { skin: "#4a5f86", shade: "#2f3d5a", pale: "#e8b98e" },
    face: { x: 100, y: 56, gap: 11, mouth: 19, eye: "#fff" },
    top: 22,
    body: ({ skin, shade, pale }) => [
      ["M74 78L46 176l30-6h48l30 6-28-98z", shade],
      ["M80 146l-2 36h18l4-28 4 28h18l-2-36z", "#3a3028"],
      ["M77 178l-1 12-12 4v5h33v-21zM123 178l1 12 12 4v5h-33v-21z", LEATHER],
      ["M74 84h52l-2 68H76z", skin],
      ["M76 88l46 42v9L75 98zM75 134h50v9H75z", LEATHER],
      ["M82 143q-9 18 6 19t6-19z", "#e0b04c"],
      ["M76 86l-20 30 18 20 7-8-10-13 11-13zM124 86l20 26 10-8 8 10-20 16-22-26z", skin],
      ["M151 116l9-70q9-10 17 3l-18 69z", "#8a5a2c"],
      [oval(157, 109, 8), pale],
      ["M68 66c-2-28 14-44 36-52 20 12 30 28 28 52-2 16-14 26-32 26s-30-10-32-26z", skin],
      ["M78 58c0-14 8-22 22-22s22 8 22 22-8 28-22 28-22-14-22-28z", pale],
      ["M76 48q24-5 48 0v15q-14 4-24-2-10 6-24 2z", "#1e1a20"],
    ],
  },
  snake: {
    hide: { skin: "#3fa8a0", shade: "#22706e", pale: "#f0e2a0" },
    face: { x: 100, y: 50, gap: 13, mouth: 20, eye: "#ffd24d" },
    top: 24,
    body: ({ skin, shade, pale }) => [
      ["M150 192c26-2 40-22 30-48-2 18-12 28-34 30z", skin],
      [oval(98, 183, 62, 16), shade],
      [oval(100, 166, 46, 15), skin],
      ["M100 16c34 0 52 22 48 48-3 20-22 30-30 44H82C74 94 55 84 52 64c-4-26 14-48 48-48z", shade],
      ["M66 48q-6 18 8 30 2-16-8-30zM134 48q6 18-8 30-2-16 8-30z", pale],
      ["M82 72h36c2 30 10 56 4 92q-22 10-44 0c-6-36 2-62 4-92z", skin],
      ["M91 78h18c2 30 6 58 3 89q-12 3-24 0c-3-31 1-59 3-89z", pale],
      ["M90 94h20M89 108h22M88 140h24M88 154h24", "none"],
      ["M80 96l-20 24 32 12 8-10-24-6 8-10zM120 96l20 24-32 12-8-10 24-6-8-10z", skin],
      ["M74 50c0-16 10-24 26-24s26 8 26 24c0 18-12 32-26 32S74 68 74 50z", skin],
      ["M99 76v12l-5 7 6-4 6 4-5-7V76z", "#e0485a"],
    ],
  },
  rock: {
    hide: { skin: "#918d88", shade: "#5f5c5c", pale: "#6fa84a" },
    face: { x: 100, y: 64, gap: 14, mouth: 20, eye: "#8ff0ff" },
    top: 38,
    body: ({ skin, shade, pale }) => [
      ["M64 152l-8 46h38l2-42zM136 152l8 46h-38l-2-42z", shade],
      ["M26 96l-10 42 26 6 12-40zM174 96l10 42-26 6-12-40z", shade],
      ["M12 136l-6 28 16 16 24-8 2-30zM188 136l6 28-16 16-24-8-2-30z", skin],
      ["M52 74l48-10 48 10 2 50-18 38H68l-18-38z", skin],
      ["M100 112l32 8 18 4-18 38H92z", shade],
      ["M50 124l26-8 24-4 6-16M76 116l-4 20 8 10", "none"],
      ["M22 76l22-18 26 12-4 30-38 8zM178 76l-22-18-26 12 4 30 38 8z", skin],
      ["M74 44l22-10 28 8 6 30-12 24H82L70 72z", skin],
      [
        "M22 76l22-18 20 10q-6 10-14 5-4 10-12 4-8 8-16-1zM96 34l28 8 2 10q-8 2-11-4-8 4-12-4-8 0-7-10z",
        pale,
      ],
      ["M152 60l3-22 9 12 8-10-2 30z", "#8ff0ff"],
    ],
  },
  dragon: {
    hide: { skin: "#8a56c8", shade: "#54308a", pale: "#f4d48a" },
    face: { x: 100, y: 50, gap: 15, mouth: 36, eye: "#ffd24d" },
    top: 28,
    body: ({ skin, shade, pale }) => [
      [
        "M76 112L30 22C10 52 0 90 4 132q12-16 24 0 12-12 22 6 12-8 22 4zM124 112l46-90c20 30 30 68 26 110q-12-16-24 0-12-12-22 6-12-8-22 4z",
        shade,
      ],
      ["M30 22l-2 110M30 22l20 116M170 22l2 110M170 22l-20 116", "none"],
      ["M140 196c30 2 48-8 46-28l10 2-12-22-12 20 6 1c-2 10-14 12-34 8z", skin],
      ["M82 76h36c2 26 30 44 30 88l-6 30H58l-6-30c0-44 28-62 30-88z", skin],
      ["M90 88h20c4 26 16 44 14 104H76c-2-60 10-78 14-104z", pale],
      ["M86 110h28M81 128h38M78 146h44M76 166h48", "none"],
      ["M62 146l-4 40-10 12h36l2-44zM138 146l4 40 10 12h-36l-2-44z", skin],
      ["M50 199l5-9 5 9 5-9 5 9 5-9 5 9zM150 199l-5-9-5 9-5-9-5 9-5-9-5 9z", BONE],
      ["M80 38C66 30 60 16 64 2c6 14 16 20 28 26zM120 38c14-8 20-22 16-36-6 14-16 20-28 26z", BONE],
      ["M74 46l-16-2 8 10-8 8 18 2zM126 46l16-2-8 10 8 8-18 2z", shade],
      [
        "M72 52c0-18 12-26 28-26s28 8 28 26c0 10-4 14-6 20 2 16-8 26-22 26s-24-10-22-26c-2-6-6-10-6-20z",
        skin,
      ],
      [`${oval(92, 72, 2.4, 3)}${oval(108, 72, 2.4, 3)}`, INK],
    ],
  },
};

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

export function shapesOf(monster: {
  kind: KindId;
  mood: Mood;
  rank?: string;
  shiny?: boolean;
}): Shape[] {
  const { body, face, hide, top } = ART[monster.kind];
  const champion = monster.rank === "champion";
  const crown: Shape = [`M84 ${top + 4}l-4-20 11 9 9-14 9 14 11-9-4 20z`, "#ffd24d"];
  const scar: Shape = [`M${face.x + face.gap + 9} ${face.y + 6}l-7 14m0-11l8 5`, "none"];

  return [
    ...body(champion ? CHAMPION : monster.shiny ? SHINY : hide),
    ...faceOf(face, monster.mood),
    ...(champion ? [crown] : monster.rank === "veteran" ? [scar] : []),
  ];
}

function faceOf({ x, y, gap, mouth, eye }: Art["face"], mood: Mood): Shape[] {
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
  return [...eyes, open ? [`${curve}z`, "#6e1420"] : [curve, "none"]];
}
