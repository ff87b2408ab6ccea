import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { seenFrom, type Eye } from "../../../games/donjon/rays.ts";
import { FOCUS, HEIGHT, WIDTH } from "./masonry.ts";
import { INK, shapesOf } from "./monster-art.ts";

type Pen = CanvasRenderingContext2D;

interface Sprite {
  x: number;
  y: number;
  /** Draws round its feet, in units of a two-hundredth of a tile. */
  draw: (pen: Pen) => void;
}

const NEAREST = 0.7;

/** Gold, the stairs and the champion, the farthest first, each hidden by any nearer wall. */
export function drawSprites(pen: Pen, view: DonjonView, eye: Eye, depths: Float32Array): void {
  const placed = spritesIn(view)
    .map(({ x, y, draw }) => ({ draw, ...seenFrom(eye, { x: x + 0.5, y: y + 0.5 }) }))
    .filter(({ ahead }) => ahead > NEAREST)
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
    draw(pen);
    pen.restore();
  }
}

function spritesIn({ map, stairs, champion, monsters }: DonjonView): Sprite[] {
  const isSeen = ({ x, y }: { x: number; y: number }) => (map[y]?.[x] ?? " ") !== " ";
  const gold = map.flatMap((row, y) =>
    Array.from(row).flatMap((sign, x) => (sign === "$" ? [{ x, y, draw: drawGold }] : [])),
  );
  const waiting = champion && monsters.length === 0 && isSeen(champion) ? [champion] : [];

  return [
    ...gold,
    ...(isSeen(stairs) ? [{ ...stairs, draw: drawStairs }] : []),
    ...waiting.map(({ x, y, kind }) => ({
      x,
      y,
      draw(pen: Pen) {
        halo(pen, -80, 130, "#ff301880");
        pen.scale(0.88, 0.88);
        pen.translate(-100, -200);
        Object.assign(pen, { strokeStyle: INK, lineWidth: 3, lineJoin: "round" });
        for (const [path, fill] of shapesOf({ kind, rank: "champion", mood: "angry" })) {
          pen.fillStyle = fill === "none" ? "transparent" : fill;
          pen.fill(new Path2D(path));
          pen.stroke(new Path2D(path));
        }
      },
    })),
  ];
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
