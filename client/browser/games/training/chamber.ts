import { svg, type TemplateResult } from "lit-html";

export interface Stone {
  wall: string;
  side: string;
  floor: string;
}

const CENTRE = { x: 320, y: 170 };
const COURSES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** A stone room in one-point perspective. `depth` is the far wall's share of the picture's width. */
export function chamber({ wall, side, floor }: Stone, depth: number): TemplateResult {
  const far = (x: number, y: number, scale = depth) =>
    `${CENTRE.x + (x - CENTRE.x) * scale} ${CENTRE.y + (y - CENTRE.y) * scale}`;
  const frame = (scale: number) =>
    `M${far(0, -60, scale)}L${far(640, -60, scale)} ${far(640, 320, scale)} ${far(0, 320, scale)}z`;
  const inward = (x: number, y: number) => `M${far(x, y, 1.5)}L${far(x, y)}`;

  const rays = COURSES.flatMap((n) => [
    inward(n * 80, 320),
    inward(0, n * 47.5 - 60),
    inward(640, n * 47.5 - 60),
  ]);
  const rings = COURSES.map((n) => depth * 1.22 ** n)
    .filter((scale) => scale < 1.3)
    .map(frame);

  return svg`
    <pattern id="masonry" width="64" height="48" patternUnits="userSpaceOnUse" patternTransform="scale(${depth + 0.2})">
      <path d="M0 1h64M0 25h64M16 1v24M48 25v24" stroke="#000" stroke-opacity=".3" stroke-width="2" />
      <path d="M18 3h44v20H18z" fill="#fff" opacity=".04" />
    </pattern>
    <rect width="640" height="360" fill=${side} />
    <path d="M${far(0, 320, 1.5)}L${far(0, 320)} ${far(640, 320)} ${far(640, 320, 1.5)}z" fill=${floor} />
    <path d=${frame(depth)} fill=${wall} />
    <path d=${frame(depth)} fill="url(#masonry)" />
    <path d=${[...rays, ...rings].join("")} fill="none" stroke="#000" stroke-opacity=".28" stroke-width="2" />`;
}

/** Darkness closing in from the edges, from 0 for none to 1. */
export function gloom(strength: number): TemplateResult {
  return svg`
    <radialGradient id="gloom" r=".75">
      <stop offset=".35" stop-color="#07050a" stop-opacity=${strength ** 3 * 0.7} />
      <stop offset="1" stop-color="#07050a" stop-opacity=${strength} />
    </radialGradient>
    <rect width="640" height="360" fill="url(#gloom)" />`;
}

export function archway(fill: string): TemplateResult {
  return svg`
    <g class="inked">
      <path d="M-50 0v-96a50 50 0 0 1 100 0V0z" fill="#7d7466" />
      <path d="M-38 0v-96a38 38 0 0 1 76 0V0z" fill=${fill} />
    </g>`;
}
