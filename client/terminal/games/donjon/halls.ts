import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import { cast, eyeAt, HEADINGS, seenFrom } from "../../../games/donjon/rays.ts";

const VIEW = { columns: 41, rows: 13 };
/** Characters for one tile at one tile's distance. A character is about twice as tall as it is wide. */
const FOCUS = { across: 24, down: 12 };
const SHADES = "█▓▒░·";
const MAP_REACH = { across: 8, down: 6 };

export function viewRows(view: DonjonView): string[] {
  const { position, facing, map } = view;
  const eye = eyeAt(position.x, position.y, (HEADINGS.indexOf(facing) * Math.PI) / 2);
  const [middle, horizon] = [(VIEW.columns - 1) / 2, (VIEW.rows - 1) / 2];
  const hits = Array.from({ length: VIEW.columns }, (_hit, column) =>
    cast(map, eye, (column - middle) / FOCUS.across),
  );

  const rows = Array.from({ length: VIEW.rows }, (_row, row) =>
    hits.map((hit): string => {
      const isWall = hit && Math.abs(row - horizon) <= FOCUS.down / 2 / hit.distance;
      if (!isWall) return row > horizon ? "." : " ";
      const ahead = hit.broadside === (facing === "north" || facing === "south");
      return (
        SHADES[Math.min(SHADES.length - 1, Math.floor(hit.distance / 1.5) + (ahead ? 0 : 1))] ?? " "
      );
    }),
  );

  for (const { x, y, sign } of marksOf(view)) {
    const { ahead, right } = seenFrom(eye, { x: x + 0.5, y: y + 0.5 });
    const column = Math.round(middle + (right * FOCUS.across) / ahead);
    const row = rows[Math.round(horizon + FOCUS.down / 2 / ahead)];
    if (row && ahead > 1 && ahead < (hits[column]?.distance ?? 0)) row[column] = sign;
  }
  return rows.map((row) => row.join(""));
}

function marksOf({ map, stairs, champion, places }: DonjonView) {
  const gold = map.flatMap((row, y) =>
    Array.from(row).flatMap((sign, x) => (sign === "$" ? [{ x, y, sign }] : [])),
  );
  const open = places.map(({ x, y, sign, spent }) => ({
    x,
    y,
    sign: spent ? sign.toLowerCase() : sign,
  }));
  return [
    ...gold,
    ...open,
    { ...stairs, sign: ">" },
    ...(champion ? [{ ...champion, sign: "C" }] : []),
  ];
}

/** The whole of a small floor, or the part round the party with what is beyond it marked on the edge. */
export function mapRows(view: DonjonView): string[] {
  const { position, facing, map } = view;
  const window = (centre: number, reach: number) => {
    const from = Math.max(0, Math.min(centre - reach, map.length - 2 * reach - 1));
    return { from, to: Math.min(map.length - 1, from + 2 * reach) };
  };
  const [across, down] = [window(position.x, MAP_REACH.across), window(position.y, MAP_REACH.down)];
  const rows = map.map((row) =>
    Array.from(row, (sign) => (sign === "#" ? "██" : sign === "." ? "· " : `${sign} `)),
  );

  for (const { x, y } of view.trail) {
    const row = rows[y];
    if (row && map[y]?.[x] !== "$") row[x] = "+ ";
  }

  const party = { ...position, sign: "▲►▼◄"[HEADINGS.indexOf(facing)] };
  for (const { x, y, sign } of [...marksOf(view).filter((mark) => mark.sign !== "$"), party]) {
    const row = rows[Math.max(down.from, Math.min(down.to, y))];
    if (row) row[Math.max(across.from, Math.min(across.to, x))] = `${sign} `;
  }
  return rows.slice(down.from, down.to + 1).map((row) =>
    row
      .slice(across.from, across.to + 1)
      .join("")
      .trimEnd(),
  );
}
