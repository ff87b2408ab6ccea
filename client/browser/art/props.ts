import { svg, type TemplateResult } from "lit-html";

/** Places a drawing whose origin is at its feet. A negative scale turns it to face the other way. */
export function at(x: number, y: number, scale: number, drawing: unknown): TemplateResult {
  return svg`<g transform="translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})">${drawing}</g>`;
}

/** A pool of light. Its gradient is named after its colour, so that any number can share a page. */
export function glow(x: number, y: number, radius: number, colour: string): TemplateResult {
  const id = `glow-${colour.slice(1)}`;
  return svg`
    <radialGradient id=${id}>
      <stop offset="0" stop-color=${colour} stop-opacity=".6" />
      <stop offset=".45" stop-color=${colour} stop-opacity=".2" />
      <stop offset="1" stop-color=${colour} stop-opacity="0" />
    </radialGradient>
    <circle class="glow" cx=${x} cy=${y} r=${radius} fill="url(#${id})" stroke="none" />`;
}

export const shadow = (radius: number): TemplateResult =>
  svg`<ellipse rx=${radius} ry=${radius / 5} fill="#000" opacity=".35" stroke="none" />`;

export const flame = svg`
  <g class="flame" stroke="none">
    <path d="M0 0c-11-3-11-14-4-22 1 4 3 4 4-8 10 10 13 26 0 30z" fill="#f2862b" />
    <path d="M0-1c-5-2-5-8 0-15 5 7 5 13 0 15z" fill="#ffe9a3" />
  </g>`;

export const candle = svg`
  ${glow(0, -48, 90, "#ffb84d")}
  <g class="inked">
    <rect x="-6" y="-38" width="12" height="34" rx="2" fill="#f4e7c6" />
    <path d="M-15 0q0-7 15-7t15 7z" fill="#c9963a" />
  </g>
  ${at(0, -39, 0.65, flame)}`;

/** An icon's outline as part of a picture, centred on a point. */
export function emblem(outline: string, x: number, y: number, size: number, fill: string) {
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`;
  return svg`<path d=${outline} fill=${fill} stroke="none" transform=${place} />`;
}
