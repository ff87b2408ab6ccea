import { WORLD_LIMITS } from "../content/limits.ts";
import { LIMITS } from "../content/numbers.ts";
import { guardOf, readCondition } from "./conditions.ts";
import type { Hint, Mischief, Rank, World } from "./model.ts";
import { fieldOf, numberOf, type Entry, type Line } from "./outline.ts";
import { quoted, type Reader } from "./reader.ts";

/** Lines such as `hunger=200`. */
export function readLimits(entries: Entry[], reader: Reader): World["limits"] {
  const limits = { ...LIMITS };
  for (const line of entries.flat()) {
    const { name = "", value = "" } = fieldOf(line) ?? {};
    const most = numberOf(value) ?? 0;
    if (most > 0 && (name === "hunger" || name === "fatigue" || name === "damage")) {
      limits[name] = most;
    } else {
      reader.skip(line, "Limits");
    }
  }
  return limits;
}

/** An entry is `Until: item or room`, which the last may leave out, and then a nudge on each line. */
export function readHints(entries: Entry[], reader: Reader): Hint[] {
  const few = reader.atMost(
    entries,
    WORLD_LIMITS.hints,
    ([first]) => first.number,
    "A world can have # hints",
  );
  const nudgesIn = (lines: Line[]) =>
    reader
      .atMost(lines, WORLD_LIMITS.nudgesInAHint, ({ number }) => number, "A hint can have # nudges")
      .map((line) => reader.text(line.text, line));

  return few.flatMap((entry): Hint[] => {
    const field = fieldOf(entry[0]);
    if (field?.name !== "until") return [{ until: undefined, nudges: nudgesIn(entry) }];

    const [, condition] = (reader.living && /^\[if (.+)\]$/i.exec(field.value)) || [];
    const when = condition && { when: readCondition(condition, entry[0], reader) };
    const room = reader.names.room.find(field.value);
    const item = reader.names.item.find(field.value);
    const until =
      when || (room !== undefined ? { room } : item !== undefined ? { item } : undefined);
    if (until && entry.length > 1) return [{ until, nudges: nudgesIn(entry.slice(1)) }];

    const fault = until ? "This hint says nothing" : `Nothing is called ${quoted(field.value)}`;
    reader.warn(entry[0], `${fault}, so the hint was skipped.`);
    return [];
  });
}

/** Lines such as `50: Lap Warmer`. */
export function readRanks(entries: Entry[], reader: Reader): Rank[] {
  const lines = reader.atMost(
    entries.flat(),
    WORLD_LIMITS.ranks,
    ({ number }) => number,
    "A world can have # ranks",
  );
  const ranks = lines.flatMap((line) => {
    const [, from, title] = /^(-?\d{1,7}) ?[:=] ?(.{1,60})$/.exec(line.text) ?? [];
    if (from && title) return [{ from: Number(from), title }];
    reader.skip(line, "Ranks");
    return [];
  });
  return ranks.sort((one, other) => one.from - other.from);
}

/** An entry is `[if condition] what is found in the morning`, and then a hint for a cat who missed it. */
export function readMischief(entries: Entry[], reader: Reader): Mischief[] {
  const limit = "A world can have # kinds of mischief";
  const few = reader.atMost(entries, WORLD_LIMITS.mischief, ([first]) => first.number, limit);
  const brief = ({ text, number }: Line) => {
    const most = WORLD_LIMITS.mischiefLength;
    if (text.length > most)
      reader.exceed(number, `A line of mischief can be ${most} characters long.`);
    return text.slice(0, most);
  };
  return few.flatMap(([first, hint, ...rest]) => {
    const { line, when } = guardOf(first, reader);
    for (const extra of rest) reader.skip(extra, "Mischief");
    if (when && hint) return [{ when, done: brief(line), hint: brief(hint) }];

    reader.warn(
      first,
      'Mischief needs "[if condition] what was done", and then a hint. This was skipped.',
    );
    return [];
  });
}
