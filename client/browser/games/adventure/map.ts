import cat from "icon:cat";
import bush from "icon:berry-bush";
import paw from "icon:paw-print";
import lock from "icon:padlock";
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { MapRoom } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { COMPASS } from "../../../games/adventure/compass.ts";
import { emblem } from "../../art/props.ts";
import "./adventure.css";

const CELL = { width: 112, height: 72 };
const BOX = { width: 88, height: 44 };
const WINDOW = { width: 2.9 * CELL.width, height: 3 * CELL.height };
const LETTERS_A_LINE = 14;

interface Point {
  x: number;
  y: number;
}

const centreOf = ({ x, y }: Point): Point => ({ x: x * CELL.width, y: y * CELL.height });

/** A window on the map that glides along with the cat. A tap on a room walks there. */
export function followingMap(rooms: MapRoom[], visit: (room: MapRoom) => void): TemplateResult {
  const here = rooms.find((room) => room.here);
  const { x, y } = centreOf(here ?? { x: 0, y: 0 });
  const { width, height } = WINDOW;
  return html`
    <svg
      class="map"
      viewBox="${-width / 2} ${-height / 2} ${width} ${height}"
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label="A map of ${rooms.map(({ name }) => name).join(", ")}"
    >
      <g class="sheet-of-paper" .style=${`translate: ${-x}px ${-y}px`}>
        ${drawing(rooms, visit)}
        <g class="you" .style=${`translate: ${x}px ${y}px`}>
          <circle cx="-42" cy="-21" r="13" />
          ${emblem(cat, -42, -21, 20, "#241a3a")}
        </g>
      </g>
    </svg>
  `;
}

/** One whole level. */
export function levelMap(rooms: MapRoom[], label: string): TemplateResult {
  const xs = rooms.map((room) => centreOf(room).x);
  const ys = rooms.map((room) => centreOf(room).y);
  const [left, top] = [Math.min(...xs) - CELL.width * 0.6, Math.min(...ys) - CELL.height * 0.6];
  const width = Math.max(...xs) + CELL.width * 0.6 - left;
  const height = Math.max(...ys) + CELL.height * 0.6 - top;
  return html`
    <svg
      class="map"
      viewBox="${left} ${top} ${width} ${height}"
      width=${width}
      role="img"
      aria-label=${label}
    >
      ${drawing(rooms, () => undefined)}
    </svg>
  `;
}

function drawing(rooms: MapRoom[], visit: (room: MapRoom) => void): TemplateResult {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const key = ({ id }: MapRoom) => id;
  return svg`
    ${repeat(rooms, key, (room) => room.exits.map((exit) => passage(room, exit, byId)))}
    ${repeat(rooms, key, (room) => box(room, visit))}`;
}

/** A line to a room on the map, or a stub towards one that is not. */
function passage(room: MapRoom, exit: MapRoom["exits"][number], byId: Map<number, MapRoom>) {
  const from = centreOf(room);
  const other = byId.get(exit.to ?? -1);
  const [east, south] = COMPASS.get(exit.direction)?.step ?? [0, 0];
  if (!other && east === 0 && south === 0) return nothing;

  const to = centreOf(other ?? { x: room.x + east * 0.56, y: room.y + south * 0.56 });
  const far = other && Math.max(Math.abs(other.x - room.x), Math.abs(other.y - room.y)) > 1;
  const gate = centreOf({ x: room.x + east / 2, y: room.y + south / 2 });
  return svg`
    <path class="passage ${other && !far ? "" : "faint"}" d="M${from.x} ${from.y}L${to.x} ${to.y}" />
    ${exit.locked ? emblem(lock, gate.x, gate.y, 17, "#ff9484") : nothing}`;
}

function box(room: MapRoom, visit: (room: MapRoom) => void): TemplateResult {
  const { x, y } = centreOf(room);
  const { width, height } = BOX;
  const lines = linesOf(room.name);
  const leads = (direction: string) => room.exits.some((exit) => exit.direction === direction);
  const marks = (["here", "safe", "dark", "high", "patrols"] as const).filter((mark) => room[mark]);

  return svg`
    <g class="place ${marks.join(" ")}" transform="translate(${x} ${y})" @click=${() => visit(room)}>
      <title>${titleOf(room)}</title>
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="7" />
      ${lines.map((line, at) => svg`<text y=${4 + 13 * (at - (lines.length - 1) / 2)}>${line}</text>`)}
      ${leads("up") ? svg`<path class="stair" d="M38-28l7 11H31z" />` : nothing}
      ${leads("down") ? svg`<path class="stair" d="M38 28l7-11H31z" />` : nothing}
      ${room.safe ? svg`<text class="zzz" x="-33" y="19">zᶻ</text>` : nothing}
      ${room.cover ? emblem(bush, 34, 14, 13, "#9fe3b4") : nothing}
      ${room.patrols ? emblem(paw, -36, -14, 13, "#ff9484") : nothing}
    </g>`;
}

function titleOf({ name, safe, high, cover, patrols }: MapRoom): string {
  const notes = [
    safe && "a safe place to sleep",
    high && "out of reach",
    cover && "has cover",
    patrols && `on the route of ${patrols.join(", ")}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join("; ")})` : name;
}

function linesOf(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= LETTERS_A_LINE) lines[lines.length - 1] = joined;
    else lines.push(word.slice(0, LETTERS_A_LINE));
  }
  return lines.slice(0, 3);
}
