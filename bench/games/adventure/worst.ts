// The costliest worlds and lines that we know how to make. `scale` is the share of each limit that is used.
import {
  MOST_CONTENTS,
  MOST_EVENTS,
  MOST_EXITS,
  WORLD_LIMITS,
} from "../../../shared/games/adventure/content/limits.ts";
import { LIMITS } from "../../../shared/protocol/limits.ts";

type Maker = (scale?: number) => string;

/** Each is accepted. `WORST_LINES` use the names in them. */
export const WORST_WORLDS = {
  /** One room with all that a room can hold, whose names are all alike, and a second to carry it into. */
  crowded(scale = 1) {
    const count = share(MOST_CONTENTS, scale);
    const items = times(2 * count, (id) => [
      namesAlike(`thing ${tag(id)}`),
      `A ${prose(200, id)}`,
      "0",
      ...times(
        6,
        (line) => `eat,rub,${tag(id * 6 + line)}[Meal,Score(1),Needs(thing ${tag(id)})]:Done.`,
      ),
    ]);
    const room = (name: string, from: number) => [
      name,
      `Contents: ${times(count, (id) => `thing ${tag(from + id)}`).join(",")}`,
      ...times(
        share(WORLD_LIMITS.detailsInARoom, scale),
        (id) => `Detail: ${namesAlike(`nook ${tag(id)}`)} = Dusty.`,
      ),
      prose(WORLD_LIMITS.text, 0),
    ];
    const folk = times(share(WORLD_LIMITS.charactersInARoom, scale), (id) => [
      "Creature",
      namesAlike(`beast ${tag(id)}`),
      prose(WORLD_LIMITS.text, id),
      "Current room: Hall",
    ]);
    return zork({
      Items: items,
      Rooms: [room("Hall", 0), room("Annex", count)],
      Characters: folk,
      Exits: ring(["Hall", "Annex"]),
    });
  },

  /** Every text is as long as a text can be, and every name too, in letters of three bytes. */
  wordy(scale = 1) {
    const name = (id: number) => `thing ${tag(id)} ${"猫".repeat(68)}`;
    const count = share(MOST_CONTENTS, scale);
    const text = (id: number) =>
      id % 4 === 0 ? `A ${"猫. ".repeat(WORLD_LIMITS.text / 3 - 2)}` : "A thing.";
    return zork({
      Items: times(count, (id) => [name(id), text(id), "0", `eat:${text(id + 1)}`]),
      Rooms: [
        ["Hall", `Contents: ${times(count, name).join(",")}`, text(0)],
        ["Annex", text(0)],
      ],
      Exits: ring(["Hall", "Annex"]),
    });
  },

  /** Each thing has all the events that a verb can have, and each of those moves the cat or fills a room. */
  eventful(scale = 1) {
    const count = share(MOST_CONTENTS, scale);
    const rooms = times(count, (id) => `R${id}`);
    const all = `Contents: ${times(count, (id) => `thing ${tag(id)}`).join(",")}`;
    const events = (event: (at: number) => string) => times(MOST_EVENTS, event).join(",");
    return zork({
      Items: times(count, (id) => [
        `thing ${tag(id)}`,
        "0",
        `eat[${events(() => "Teleport(R0)")}]:Whee.`,
        `rub[${events((at) => `Reveal(thing ${tag(id)},R${(id * MOST_EVENTS + at) % count})`)}]:More.`,
        `pull[${events(() => "Unlock(R0)")}]:Click.`,
        "light[Light]:Click.",
        "fuel=900",
      ]),
      Rooms: rooms.map((name) => [name, all, "Full."]),
      Exits: [
        ...ring(rooms),
        ...rooms
          .slice(0, share(WORLD_LIMITS.lockedWaysIntoARoom, scale))
          .map((from) => [from, "n", "R0", "isLocked=true"]),
      ],
    });
  },

  /** As many verbs as a world can have, all different, on as few things as can have them. */
  verbose(scale = 1) {
    const { verbs, verbsOfAThing } = WORLD_LIMITS;
    const count = share(Math.floor(verbs / verbsOfAThing), scale);
    return zork({
      Items: times(count, (id) => [
        `thing ${tag(id)}`,
        "0",
        ...times(verbsOfAThing, (at) => `x${tag(id * verbsOfAThing + at)} eat[Score(1)]:Hm.`),
      ]),
      Rooms: [["Hall", `Contents: ${times(count, (id) => `thing ${tag(id)}`).join(",")}`, "Busy."]],
    });
  },

  /** Every room has all the exits that it can, for the map and for routes. */
  maze(scale = 1) {
    const rooms = times(share(500, scale), (id) => `R${id}`);
    const ways = rooms.flatMap((from, id) =>
      times(MOST_EXITS - 2, (way) => [
        from,
        `way ${tag(way)} ${"猫".repeat(12)}`,
        `R${(id + way + 2) % rooms.length}`,
      ]),
    );
    return zork({
      Rooms: rooms.map((name) => [name, "Twisty."]),
      Exits: [...ring(rooms), ...ways],
    });
  },

  /** As many rooms and items as a world can have, with the win at the far end. */
  vast(scale = 1) {
    const rooms = times(share(WORLD_LIMITS.rooms, scale), (id) => `R${id}`);
    const count = share(WORLD_LIMITS.items, scale);
    return zork({
      Items: times(count, (id) => [
        `thing ${tag(id)}`,
        "0",
        `eat[${id === count - 1 ? "Win" : "Score(1)"}]:Mm.`,
      ]),
      Rooms: rooms.map((name, id) => [
        name,
        `Contents: thing ${tag(Math.min(id >> 1, count - 1))}`,
        "Plain.",
      ]),
      Exits: ring(rooms).slice(0, -2),
    });
  },
} satisfies Record<string, Maker>;

/** Each is under 1 MiB and is refused. Release 0.1 stored such worlds, so each must still open and play. */
export const OVERSIZE_WORLDS = {
  longText: (scale = 1) => zork({ Rooms: [["Hall", prose(share(1_000_000, scale), 0)]] }),
  manyLines: (scale = 1) =>
    zork({ Rooms: [["Hall", ...times(share(250_000, scale), () => "a b")]] }),
  manyCharacters: (scale = 1) =>
    zork({
      Rooms: [["Hall", "Busy."]],
      Characters: times(share(20_000, scale), (id) => [
        "Creature",
        `beast ${tag(id)}`,
        "Room: Hall",
      ]),
    }),
  manyAliases: (scale = 1) =>
    oneThing([["thing", ...times(share(100_000, scale), tag)].join(","), "0"]),
  manyVerbs: (scale = 1) =>
    oneThing(["thing", "0", ...times(share(90_000, scale), (id) => `eat ${tag(id)}:`)]),
  manyRooms: (scale = 1) => zork({ Rooms: times(share(100_000, scale), (id) => [tag(id)]) }),
} satisfies Record<string, Maker>;

/** Each is as long as a typed line can be. */
export const WORST_LINES = {
  guesses: (scale = 1) => line("xq ", () => "eat qq ", scale),
  looks: (scale = 1) => line("", () => "look. ", scale),
  walks: (scale = 1) => line("", () => "e. ", scale),
  hoarding: (scale = 1) => line("", () => "take all. e. drop all. ", scale),
  feasting: (scale = 1) => line("", () => "eat all. ", scale),
  rubbing: (scale = 1) => line("", () => "rub all. pull all. light all. ", scale),
  typos: (scale = 1) => line("take ", (at) => `thin${tag(at)} `, scale),
  lists: (scale = 1) => line("take ", (at) => `thing ${tag(at)} and `, scale),
  gifts: (scale = 1) => line("give ", () => "thing ", scale),
  places: (scale = 1) => line("", (at) => `go to r${at}. hint. `, scale),
  ligatures: (scale = 1) => line("x ", () => "ﷺ", scale),
} satisfies Record<string, Maker>;

function line(start: string, part: (at: number) => string, scale: number): string {
  const length = share(LIMITS.textLength, scale);
  return (start + times(length, part).join("")).slice(0, length);
}

function zork(sections: Record<string, string[][]>): string {
  const parts = Object.entries(sections).map(
    ([name, entries]) =>
      `${name}:\n${entries.map((entry) => `${entry.join("\n")}\n--\n`).join("")}==`,
  );
  return ["The Worst", "Zork III", "==", ...parts].join("\n");
}

const oneThing = (item: string[]): string =>
  zork({ Items: [item], Rooms: [["Hall", "Contents: thing", "Bare."]] });

const ring = (rooms: string[]): string[][] =>
  rooms.flatMap((from, id) => {
    const to = rooms[(id + 1) % rooms.length] ?? from;
    return [
      [from, "e", to],
      [to, "w", from],
    ];
  });

/** As many names and as many words as one thing can have, with the same words in each. */
function namesAlike(first: string): string {
  const others = times(WORLD_LIMITS.names - 1, (at) => `thing q ${tag(at).slice(-1)} r`);
  return [first, ...others].join(",");
}

/** Short sentences, no two alike. */
function prose(length: number, from: number): string {
  return times(length / 4, (at) => `${tag(from + at)} q. `)
    .join("")
    .slice(0, length)
    .trim();
}

const LETTERS = "bcdfghjklmnpqrtvwxz";

/** A word for each number. Its vowel keeps any letter from coming three times running, which is read as once. */
function tag(id: number): string {
  const letter = (place: number) =>
    LETTERS[Math.floor(id / LETTERS.length ** place) % LETTERS.length];
  return `${letter(3)}${letter(2)}o${letter(1)}${letter(0)}`;
}

const share = (most: number, scale: number): number => Math.max(1, Math.floor(most * scale));

const times = <One>(count: number, make: (at: number) => One): One[] =>
  Array.from({ length: count }, (_one, at) => make(at));
