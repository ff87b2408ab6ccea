import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { seenFrom, type Eye } from "../../../games/donjon/rays.ts";
import { drawingOf, type Drawing } from "./art/monster.ts";
import { PLACE_ART } from "./art/places.ts";
import { propsOn } from "./art/props.ts";
import { INK, lit, SHADING } from "./art/shapes.ts";
import { brightnessAt, FOCUS, HEIGHT, WIDTH } from "./masonry.ts";
import { noise } from "./textures.ts";

type Pen = CanvasRenderingContext2D;

export interface Sprite {
  x: number;
  y: number;
  /** Draws round its feet, in units of a two-hundredth of a tile. */
  draw: (pen: Pen, brightness: number) => void;
}

const NEAREST = 0.7;
const FARTHEST = 9;
/** The share of the tiles by a wall that have a prop, and how far from the tile's middle it stands. */
const PROP = { share: 0.45, aside: 0.33 };
/** A thing is never lit less than this, so that it can be made out down a hall, nor more. */
const LIT = { least: 0.55, most: 1.12 };
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** All that stands in the halls, the farthest first, each hidden by any nearer wall. */
export function drawSprites(pen: Pen, sprites: Sprite[], eye: Eye, depths: Float32Array): void {
  const placed = sprites
    .map(({ x, y, draw }) => ({ draw, ...seenFrom(eye, { x: x + 0.5, y: y + 0.5 }) }))
    .filter(({ ahead }) => ahead > NEAREST && ahead < FARTHEST)
    .sort((one, other) => other.ahead - one.ahead);

  for (const { ahead, right, draw } of placed) {
    const tile = FOCUS / ahead;
    pen.save();
    pen.beginPath();
    for (let column = 0; column < WIDTH; column++) {
      const from = column;
      while (column < WIDTH && (depths[column] ?? 0) > ahead) column++;
      pen.rect(from, 0, column - from, HEIGHT);
    }
    pen.clip();
    pen.translate(WIDTH / 2 + right * tile, HEIGHT / 2 + tile / 2);
    pen.scale(tile / 200, tile / 200);
    pen.globalAlpha = Math.min(1, 4.5 / ahead);
    draw(
      pen,
      Math.max(LIT.least, Math.min(LIT.most, 1.3 * brightnessAt(Math.hypot(ahead, right)))),
    );
    pen.restore();
  }
}

export function spritesIn(view: DonjonView): Sprite[] {
  const { map, stairs, champion, monsters, places, palette } = view;
  const isSeen = ({ x, y }: { x: number; y: number }) => (map[y]?.[x] ?? " ") !== " ";
  const gold = map.flatMap((row, y) =>
    Array.from(row).flatMap((sign, x) => (sign === "$" ? [{ x, y, draw: drawGold }] : [])),
  );
  const waiting = champion && monsters.length === 0 && isSeen(champion) ? [champion] : [];

  return [
    ...gold,
    ...(isSeen(stairs) ? [{ ...stairs, draw: drawStairs }] : []),
    ...propsIn(view),
    ...places.map(({ x, y, kind, spent }) => ({
      x,
      y,
      draw(pen: Pen, brightness: number) {
        if (!spent) halo(pen, -60, 110, `${palette.light}48`);
        pen.scale(0.72, 0.72);
        paint(pen, { shapes: PLACE_ART[kind] }, palette.light, brightness * (spent ? 0.6 : 1));
      },
    })),
    ...waiting.map(({ x, y, kind, who }) => ({
      x,
      y,
      draw(pen: Pen, brightness: number) {
        halo(pen, -80, 130, "#ff301880");
        pen.scale(0.88, 0.88);
        paint(pen, drawingOf({ kind, who, mood: "angry" }), palette.light, brightness);
      },
    })),
  ];
}

/** Against the walls, and always in the same spots. */
function propsIn({ map, floor, palette, places, stairs }: DonjonView): Sprite[] {
  const props = propsOn(floor);
  const isTaken = (x: number, y: number) =>
    [...places, stairs].some((one) => one.x === x && one.y === y);
  return map.flatMap((row, y) =>
    Array.from(row).flatMap((sign, x): Sprite[] => {
      const walls = SIDES.filter(([east, south]) => map[y + south]?.[x + east] === "#");
      const wall = walls[Math.floor(noise(x, y, floor + 0.5) * walls.length)];
      const shapes = props[Math.floor((noise(y, x, floor) / PROP.share) * props.length)];
      if (!shapes || !wall || !".$".includes(sign) || isTaken(x, y)) return [];
      const [east, south] = wall;
      const draw: Sprite["draw"] = (pen, brightness) =>
        paint(pen, { shapes }, palette.light, brightness, 1.4);
      return [{ x: x + east * PROP.aside, y: y + south * PROP.aside, draw }];
    }),
  );
}

function paint(pen: Pen, drawing: Drawing, light: string, brightness: number, lineWidth = 3): void {
  const { shapes, build: [wide, tall] = [1, 1] } = drawing;
  pen.scale(wide, tall);
  pen.translate(-100, -200);
  Object.assign(pen, { strokeStyle: INK, lineWidth, lineJoin: "round" });
  const { x, y, radius, from, dark } = SHADING;
  const shadow = pen.createRadialGradient(x, y, 0, x, y, radius);
  shadow.addColorStop(from, "#0000");
  shadow.addColorStop(1, dark);

  for (const [outline, fill, glows] of shapes) {
    const path = new Path2D(outline);
    const coats = fill === "none" ? [] : glows ? [fill] : [lit(fill, light, brightness), shadow];
    for (const coat of coats) {
      pen.fillStyle = coat;
      pen.fill(path);
    }
    pen.stroke(path);
  }
}

function halo(pen: Pen, y: number, radius: number, colour: string): void {
  const gradient = pen.createRadialGradient(0, y, 0, 0, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.fillStyle = gradient;
  pen.fillRect(-radius, y - radius, 2 * radius, 2 * radius);
}

const COINS = [-20, -2, 18, -11, 9, -22, 0, 14, -8, 4, -2];

function drawGold(pen: Pen): void {
  halo(pen, -10, 46, "#ffd24d70");
  Object.assign(pen, { fillStyle: "#ffd24d", strokeStyle: "#7a4e0a", lineWidth: 1.2 });
  for (const [index, x] of COINS.entries()) {
    pen.beginPath();
    pen.ellipse(x, -2 - 1.8 * index, 9, 3.6, 0, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}

/** A cold light comes up from below, with an arrow hanging in it. */
function drawStairs(pen: Pen): void {
  halo(pen, -10, 110, "#58a8ffa0");
  pen.fillStyle = "#d8ecff";
  pen.fill(new Path2D("M-7-96h14v22h12L0-52l-19-22h12z"));
}
