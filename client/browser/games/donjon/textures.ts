import type { Palette } from "../../../../shared/games/donjon/content/floors.ts";

export const SIDE = 128;

/** Red, green and blue for each pixel, row by row. */
export type Texture = Float32Array;
export type Colour = [red: number, green: number, blue: number];

export interface Textures {
  walls: Texture[];
  ground: Texture;
  ceiling: Texture;
  stairs: Texture;
  light: Colour;
}

export function weave(palette: Palette): Textures {
  const [wall, mortar, ground, stain] = [
    palette.wall,
    palette.mortar,
    palette.ground,
    palette.stain,
  ].map(colourOf);
  if (!wall || !mortar || !ground || !stain) throw new RangeError("A palette has four colours.");

  const stained = (seed: number, amount: number) =>
    paint((x, y) => {
      const stone = masonry(x, y, { across: 3, down: 5, seed }, wall, mortar);
      const growth = cloud(x, y * 0.5, 18, seed) + 0.45 * Math.abs(y / SIDE - 0.42) + amount - 1;
      const patch = Math.max(0, Math.min(0.75, 5 * growth)) * (0.5 + noise(x, y, seed) / 2);
      const corner = 1 - 0.55 * Math.abs((2 * y) / SIDE - 1) ** 6;
      return scaled(mixed(stone, scaled(stain, 0.75), patch), corner);
    });

  return {
    walls: [stained(1, 0.08), stained(2, 0.16), stained(3, 0.3)],
    ground: paint((x, y) =>
      masonry(x, y, { across: 3, down: 3, seed: 4 }, ground, scaled(mortar, 0.8)),
    ),
    ceiling: paint((x, y) =>
      scaled(masonry(x, y, { across: 2, down: 4, seed: 5 }, wall, mortar), 0.42),
    ),
    stairs: paint((x, y) => {
      const inward = Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y) / 11;
      const tread = 1 - (inward % 1) * 0.6;
      return inward < 1
        ? scaled(wall, 1.1)
        : scaled(mixed(wall, [40, 130, 255], inward / 5), tread * (1.1 - inward / 8));
    }),
    light: colourOf(palette.light),
  };
}

function paint(colourAt: (x: number, y: number) => Colour): Texture {
  const texture = new Float32Array(SIDE * SIDE * 3);
  for (let at = 0; at < SIDE * SIDE; at++)
    texture.set(colourAt(at % SIDE, Math.floor(at / SIDE)), at * 3);
  return texture;
}

/** Staggered stones, each its own shade, with a lit top edge and a rough face. */
function masonry(
  x: number,
  y: number,
  bond: { across: number; down: number; seed: number },
  stone: Colour,
  mortar: Colour,
): Colour {
  const { across, down, seed } = bond;
  const wobble = 3 * (cloud(x, y, 9, seed + 7) - 0.5);
  const course = ((y + wobble + SIDE) / SIDE) * down;
  const place = ((x + wobble + SIDE) / SIDE) * across + (Math.floor(course) % down) * 0.5;
  const [inX, inY] = [((place % 1) * SIDE) / across, ((course % 1) * SIDE) / down];
  const edge = Math.min(inX, inY, SIDE / across - inX, SIDE / down - inY);
  if (edge < 1.3) return scaled(mortar, 0.8 + 0.4 * noise(x, y, seed));

  const own = 0.72 + 0.36 * noise(Math.floor(place) % across, Math.floor(course) % down, seed);
  const bevel = edge > 3.6 ? 1 : edge === inY || edge === inX ? 1.18 : 0.72;
  return scaled(
    stone,
    own * bevel * (0.72 + 0.36 * cloud(x, y, 7, seed) + 0.18 * noise(x, y, seed)),
  );
}

/** From 0 to 1, and always the same for one place. */
export function noise(x: number, y: number, seed: number): number {
  const value = Math.sin(x * 127.1 + y * 311.7 + seed * 74.7) * 43_758.5453;
  return value - Math.floor(value);
}

function cloud(x: number, y: number, size: number, seed: number): number {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const [east, south] = [x / size - column, y / size - row];
  const along = (line: number) =>
    noise(column, line, seed) * (1 - east) + noise(column + 1, line, seed) * east;
  return along(row) * (1 - south) + along(row + 1) * south;
}

function colourOf(hex: string): Colour {
  const channel = (at: number) => parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

const scaled = ([red, green, blue]: Colour, by: number): Colour => [
  red * by,
  green * by,
  blue * by,
];

const mixed = (from: Colour, to: Colour, share: number): Colour => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share,
];
