import { metersOf } from "../../../games/adventure/meters.ts";
import type {
  AdventureResult,
  AdventureView,
} from "../../../../shared/games/adventure/protocol/session.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import type { MapRoom } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { COMPASS } from "../../../games/adventure/compass.ts";
import { capitalised, clipped } from "../../../../shared/text/english.ts";
import { unbroken, type Line, type Span } from "../../io/screen.ts";
import type { TerminalGame, TextView } from "../../plugin/terminal-game.ts";
import { completions } from "../../../games/adventure/completion.ts";
import { uploadWorld } from "./upload-world.ts";

const GAUGE = 8;
/** In characters: a room's name, and a room with the passage beside it. */
const NAME = 12;
const CELL = NAME + 4;
const LEGEND: Line = [[" »here«   ▲ a way up   ▼ a way down   × locked", "dim"]];

export const view: TerminalGame<AdventureView, AdventureResult> = {
  draw,
  optionsFromFile: uploadWorld,
};

function draw(told: SnapshotOf<AdventureView, AdventureResult>): TextView {
  const { view, events, choices } = told;
  const tells = (type: string) => events.some((event) => event.type === type);
  const reach = tells("map") ? Infinity : 1;
  const shown = (tells("map") || tells("scene")) && view.map.rooms.length > 1;
  const deeds = choices.filter(({ key }) => /^\d+$/.test(key));

  return {
    status: [
      ...(shown ? [...mapLines(view.map.rooms, reach), tells("map") ? LEGEND : []] : []),
      gauges(view),
    ],
    choices:
      deeds.length > 0
        ? [
            deeds.flatMap(({ key, label }): Span[] => [
              [key, "yellow"],
              [unbroken(` ${label}`), "dim"],
              "  ",
            ]),
          ]
        : [],
    sheet: [
      ...mapLines(view.map.rooms, Infinity),
      LEGEND,
      gauges(view),
      [`Carrying: ${view.inventory.join(", ") || "nothing"}`],
    ],
    ending: [],
    complete: (line) => completions(line, view),
    ownWords: ["help", "?"],
  };
}

function gauges(view: AdventureView): Line {
  const meters = metersOf(view);
  const spans = meters.flatMap((name): Span[] => {
    const share = view[name] / view.limits[name];
    const bar = "█".repeat(Math.ceil(share * GAUGE)).padEnd(GAUGE, "░");
    const colour = share < 1 / 3 ? "green" : share < 2 / 3 ? "yellow" : "red";
    return [`${capitalised(name)} `, [`${bar} ${view[name]}  `, colour]];
  });
  const plight: Span[] = view.chasedBy
    ? [["  Chased!", "red"]]
    : view.hidden
      ? [["  Hidden", "green"]]
      : [];
  return [...spans, `Score ${view.score}`, ...plight];
}

function fitted(name: string, width: number): string {
  return clipped(name, width).padEnd(width);
}

/** Five rooms across, and `reach` rows above and below the cat. */
function mapLines(all: MapRoom[], reach: number): Line[] {
  const here = all.find((room) => room.here) ?? { x: 0, y: 0 };
  const rooms = all.filter(
    ({ x, y }) => Math.abs(x - here.x) <= 2 && Math.abs(y - here.y) <= reach,
  );
  const left = Math.min(...rooms.map(({ x }) => x));
  const top = Math.min(...rooms.map(({ y }) => y));
  const rows: string[][] = [];

  function write(row: number, column: number, text: string): void {
    const cells = (rows[row] ??= []);
    Array.from(text).forEach((sign, at) => (cells[column + at] = sign));
  }

  for (const room of rooms) {
    const [row, column] = [2 * (room.y - top) + 1, CELL * (room.x - left) + 2];
    const stairs = room.exits
      .map(({ direction }) => ({ up: "▲", down: "▼" })[direction] ?? "")
      .join("");
    const name = fitted(room.name, NAME - stairs.length) + stairs;
    write(row, column, room.here ? `»${name}«` : `[${name}]`);

    for (const { direction, locked } of room.exits) {
      const [east, south] = COMPASS.get(direction)?.step ?? [0, 0];
      if (east === 0 && south === 0) continue;
      const sign = south === 0 ? "──" : east === 0 ? "│" : east === south ? "╲" : "╱";
      const across = [-2, NAME / 2, NAME + 2][east + 1] ?? 0;
      write(row + south, column + across, locked ? "×" : sign);
    }
  }
  return Array.from(rows, (cells = []) => Array.from(cells, (sign = " ") => sign).join(""))
    .filter((text) => text.trim() !== "")
    .map((text) => [[` ${text}`, "cyan"]]);
}
