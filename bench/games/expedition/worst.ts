// The costliest rooms that we know how to make. `scale` is the share of each limit that is used.
import { MOST_COST } from "../../../shared/games/expedition/language/cost.ts";
import { MOST_BYTES, MOST_CHOICES } from "../../../shared/games/expedition/language/vocabulary.ts";

type Maker = (scale?: number) => string;

/** Each can be published. */
export const WORST_ROOMS = {
  /** All its steps are changes. */
  changes: (scale = 1) =>
    room(times(share((MOST_COST.steps - 4) / 13, scale), () => resolution(changes(12)))),

  /** The most steps that bots still imagine eight times for each choice. */
  imagined: (scale = 1) => room(times(share(4, scale), () => resolution(changes(11)))),

  rolls: (scale = 1) => room(times(share(39, scale), () => resolution(ROLL.repeat(3), "r"))),

  /** Each step looks through everyone's quirks, and it gives as many new ones as a room can. */
  quirks: (scale = 1) =>
    room([
      ...times(share(MOST_COST.awards / 4, scale), (at) => resolution(awards(at))),
      ...times(share(35, scale), (at) =>
        resolution(times(8, (one) => `<if quirk="${quirk(-at, one)}" not="true"/>`).join(""), "r"),
      ),
    ]),

  /** It tells as much as a room can, in letters of three bytes. */
  wordy: (scale = 1) =>
    room(times(share(12, scale), () => resolution(`<text>${"猫".repeat(1450)}{party}</text>`))),

  /** No picks reach any resolution, so the checker tries every order of them. */
  unreachable: (scale = 1) =>
    room(
      times(share(39, scale), () =>
        resolution(`${'<if most="a b c" not="true"/>'.repeat(7)}<if most="a b c"/>`, "r"),
      ),
    ),

  /** A cheap room in as large a file as can be, which is costly to read. */
  padded: (scale = 1) =>
    room([resolution(`<text>Hm.</text>${"<!---->\n".repeat(share(MOST_BYTES / 8 - 120, scale))}`)]),
} satisfies Record<string, Maker>;

/** Each costs too much to be published. Release 0.1 stored such rooms, so each must still play. */
export const COSTLY_ROOMS = {
  everything: (scale = 1) =>
    room(
      times(share(39, scale), (at) =>
        resolution(`${ROLL}<text>{party} go on.</text>${changes(12)}${awards(at)}`),
      ),
    ),
  names: (scale = 1) =>
    room(times(share(39, scale), () => resolution(`<text>${"{party}".repeat(214)}</text>`))),
} satisfies Record<string, Maker>;

/** Each is as large as a file can be, and has errors that are costly to find or to place. */
export const BROKEN_ROOMS = {
  unknownNames: (scale = 1) =>
    room([resolution(`<text>${times(share(8000, scale), (at) => `{z${at}}`).join("")}</text>`)]),
  unknownChoices: (scale = 1) =>
    room([
      resolution(`<if chose="${times(share(10_000, scale), (at) => `z${at}`).join(" ")}"/>`, "r"),
    ]),
  unknownAttributes: (scale = 1) =>
    room([resolution(`<if ${times(share(6500, scale), (at) => `z${at}=""`).join(" ")}/>`)]),
  manyResolutions: (scale = 1) =>
    room(times(share(1250, scale), () => resolution('<if told="z"/>', "r"))),
  longWord: (scale = 1) =>
    room([`<resolution z="">${"z".repeat(share(64_000, scale))}</resolution>`]),
  manyLines: (scale = 1) => room([resolution("<z/>\n".repeat(share(12_800, scale)))]),
} satisfies Record<string, Maker>;

const ROLL = '<roll who="party" trait="wisdom" dc="1"/>';

function room(resolutions: string[]): string {
  const choices = times(
    MOST_CHOICES,
    (at) => `<choice id="${"abcdefghi"[at]}" label="Choice ${at}"/>`,
  );
  const numbered = resolutions.map((one, at) => one.replace(' id="r"', ` id="r${at}"`));
  return `<room title="The Worst" tags="worst"><intro>It is bad.</intro>${choices.join("")}
${numbered.join("\n")}
<resolution outcome="success"><text>It is over.</text></resolution></room>`;
}

/** One with no text needs an id, which `room` numbers. */
const resolution = (body: string, id?: "r"): string =>
  `<resolution${id ? ` id="${id}"` : ""}>${body}</resolution>`;

const changes = (count: number): string =>
  times(count, (at) => `<change who="party" stat="gold" by="${at % 2 ? -1 : 2}"/>`).join("");

const awards = (row: number): string =>
  times(4, (at) => `<award who="party" quirk="${quirk(row, at)}"/>`).join("");

const quirk = (row: number, at: number): string => `Known For Something ${row}.${at}`;

const share = (most: number, scale: number): number => Math.max(1, Math.floor(most * scale));

const times = <One>(count: number, make: (at: number) => One): One[] =>
  Array.from({ length: count }, (_one, at) => make(at));
