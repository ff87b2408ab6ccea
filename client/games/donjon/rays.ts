/** Where an eye is on a grid. A tile's middle is at .5, and the angle is clockwise from north, in radians. */
export interface Eye {
  x: number;
  y: number;
  angle: number;
}

export interface Hit {
  /** Straight ahead of the eye, and not along the ray, so that walls stay straight. */
  distance: number;
  /** How far along the wall's face, from 0 to 1. */
  along: number;
  /** Whether the face looks north or south. */
  broadside: boolean;
  x: number;
  y: number;
}

export const HEADINGS = ["north", "east", "south", "west"] as const;

const FARTHEST = 12;

/** The way that a ray goes: `side` is -1 at the left of a view 90° wide, and 1 at its right. */
export function rayOf({ angle }: Eye, side: number): [east: number, south: number] {
  return [Math.sin(angle) + side * Math.cos(angle), side * Math.sin(angle) - Math.cos(angle)];
}

/** Walks a ray from grid line to grid line until it meets a `#`. What has not been seen is empty darkness. */
export function cast(map: string[], eye: Eye, side: number): Hit | undefined {
  const [east, south] = rayOf(eye, side);
  let [x, y] = [Math.floor(eye.x), Math.floor(eye.y)];
  let nextX = Math.abs((x + (east > 0 ? 1 : 0) - eye.x) / east);
  let nextY = Math.abs((y + (south > 0 ? 1 : 0) - eye.y) / south);

  for (;;) {
    const broadside = !(nextX < nextY);
    const distance = broadside ? nextY : nextX;
    if (!(distance < FARTHEST)) return undefined;
    if (broadside) [y, nextY] = [y + Math.sign(south), nextY + Math.abs(1 / south)];
    else [x, nextX] = [x + Math.sign(east), nextX + Math.abs(1 / east)];

    const along = broadside ? eye.x + distance * east : eye.y + distance * south;
    if (map[y]?.[x] === "#") return { distance, along: along - Math.floor(along), broadside, x, y };
  }
}

/** Where a point lies for an eye: how far ahead, and how far to the right. */
export function seenFrom({ x, y, angle }: Eye, point: { x: number; y: number }) {
  const [east, south] = [point.x - x, point.y - y];
  return {
    ahead: east * Math.sin(angle) - south * Math.cos(angle),
    right: east * Math.cos(angle) + south * Math.sin(angle),
  };
}

/** An eye stands a little back from the middle of its tile, so that it sees the tile's own side walls. */
export function eyeAt(x: number, y: number, angle: number): Eye {
  return { x: x + 0.5 - 0.42 * Math.sin(angle), y: y + 0.5 + 0.42 * Math.cos(angle), angle };
}
