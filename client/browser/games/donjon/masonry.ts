import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { cast, rayOf, type Eye } from "../../../games/donjon/rays.ts";
import { noise, SIDE, type Texture, type Textures } from "./textures.ts";

export const WIDTH = 640;
export const HEIGHT = 400;
/** Pixels for one tile, at one tile's distance. */
export const FOCUS = 340;

export const brightnessAt = (distance: number): number => 1.75 / (1 + 0.3 * distance * distance);

/** Draws the walls, floor and ceiling, and gives the distance to the wall in each column. */
export function drawMasonry(
  image: ImageData,
  view: DonjonView,
  eye: Eye,
  textures: Textures,
): Float32Array {
  const pixels = image.data;
  const depths = new Float32Array(WIDTH);
  const [red, green, blue] = [
    textures.light[0] / 255,
    textures.light[1] / 255,
    textures.light[2] / 255,
  ];

  function plot(
    column: number,
    row: number,
    texture: Texture,
    u: number,
    v: number,
    light: number,
  ): void {
    const from = (((v * SIDE) | 0) * SIDE + ((u * SIDE) | 0)) * 3;
    const to = (row * WIDTH + column) * 4;
    pixels[to] = (texture[from] ?? 0) * light * red;
    pixels[to + 1] = (texture[from + 1] ?? 0) * light * green;
    pixels[to + 2] = (texture[from + 2] ?? 0) * light * blue + 5;
    pixels[to + 3] = 255;
  }

  for (let column = 0; column < WIDTH; column++) {
    const side = (column + 0.5 - WIDTH / 2) / FOCUS;
    const [east, south] = rayOf(eye, side);
    const stretch = Math.hypot(1, side);
    const hit = cast(view.map, eye, side);
    const half = hit ? FOCUS / hit.distance / 2 : 0;
    const top = Math.max(0, Math.round(HEIGHT / 2 - half));
    depths[column] = hit?.distance ?? Infinity;

    for (let row = 0; row < top; row++) {
      const distance = FOCUS / 2 / (HEIGHT / 2 - row - 0.5);
      const [x, y] = [eye.x + distance * east, eye.y + distance * south];
      const [tileX, tileY] = [Math.floor(x), Math.floor(y)];
      const light = brightnessAt(distance * stretch);
      const stairs = tileX === view.stairs.x && tileY === view.stairs.y;
      plot(column, row, textures.ceiling, x - tileX, y - tileY, light);
      plot(
        column,
        HEIGHT - 1 - row,
        stairs ? textures.stairs : textures.ground,
        x - tileX,
        y - tileY,
        stairs ? Math.max(0.8, light) : light,
      );
    }
    if (!hit) continue;

    const wall =
      textures.walls[Math.floor(noise(hit.x, hit.y, view.floor) * textures.walls.length)] ??
      textures.ground;
    const light = brightnessAt(hit.distance * stretch) * (hit.broadside ? 1 : 0.8);
    for (let row = top; row < HEIGHT - top; row++) {
      const down = Math.max(0, Math.min(0.999, 0.5 + (row + 0.5 - HEIGHT / 2) / (2 * half)));
      plot(column, row, wall, hit.along, down, light);
    }
  }
  return depths;
}
