import { html } from "lit-html";
import type { AdventureView } from "../../../../../shared/games/adventure/protocol/session.ts";
import { at } from "../../../art/props.ts";
import { plain } from "./backdrops.ts";
import { archedCat, coatOf, eyesInTheDark, hiddenCat, kitten, sittingCat } from "./cats.ts";
import { CHARACTERS, plainFigure } from "./characters.ts";
import { FIRST_NIGHT } from "./first-night.ts";
import type { RoomPicture, Spot } from "./room.ts";
import { SECOND_NIGHT } from "./second-night.ts";
import { box, type Drawing } from "./shapes.ts";
import { flannel, THINGS } from "./things.ts";

const WORLDS = new Map([
  ["The Night That Captain Flannel Went Missing", FIRST_NIGHT],
  ["The Night That Nobody Missed the Kitten", SECOND_NIGHT],
]);

const FLOOR = 190;
const MOST_FIGURES = 4;
const CAT_XS = [70, 112, 30, 152];
const LOOSE_THING_XS = [152, 188, 124, 216, 296, 24];

/** The view does not say whose it is. Without `seat`, the first cat here is the one that hides, bristles and carries. */
export function roomScene(view: AdventureView, seat?: number): unknown {
  const picture = WORLDS.get(view.title)?.get(view.room);
  const cats = view.cats
    .map((cat, seat) => ({ ...cat, seat }))
    .filter(({ room, dead }) => room === view.room && !dead)
    .slice(0, MOST_FIGURES);
  const ownSeat = seat ?? cats[0]?.seat;
  const characters = view.dark
    ? []
    : [...new Set(view.chasedBy ? [view.chasedBy, ...view.characters] : view.characters)];

  const names = [...cats.map(({ name }) => name), ...characters];
  const label = `${view.room}${view.dark ? ", in the dark" : ""}${names.length > 0 ? `: ${names.join(", ")}` : ""}`;

  return html`
    <svg
      class="scene"
      viewBox="0 0 320 240"
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label=${label}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      ${view.dark ? box("#000", 0, 0, 320, 240) : (picture?.scenery ?? plain(view.room))}
      ${picture && !view.dark ? drawThings(view.things, picture) : undefined}
      ${drawCharacters(characters, view.chasedBy, picture)}
      ${cats.map((cat, index) => at(CAT_XS[index] ?? 0, FLOOR, 1.1, drawCat(view, cat.seat, cat.seat === ownSeat)))}
    </svg>
  `;
}

export const hasScene = (title: string, room: string): boolean =>
  WORLDS.get(title)?.has(room) ?? false;

const place = ([x, y, scale = 1]: Spot, drawing: Drawing) => at(x, y, scale, drawing);

function drawThings(names: string[], { spots }: RoomPicture): Drawing {
  const placed = [...spots].filter(([name]) => names.includes(name));
  const loose = names.filter((name) => THINGS.has(name) && !spots.has(name));
  return [
    placed.map(([name, spot]) => place(spot, THINGS.get(name))),
    LOOSE_THING_XS.slice(0, loose.length).map((x, index) =>
      at(x, FLOOR, 1, THINGS.get(loose[index] ?? "")),
    ),
  ];
}

function drawCharacters(
  names: string[],
  chaser: string | undefined,
  picture: RoomPicture | undefined,
): Drawing {
  const shown = names.slice(0, MOST_FIGURES);
  const standing = shown.filter((name) => !picture?.spots.has(name));
  const spotOf = (name: string): Spot => {
    if (name === chaser) return [226, FLOOR + 8, 1.5];
    const index = standing.indexOf(name);
    return (
      picture?.spots.get(name) ?? [
        (standing.length > 2 ? 296 : 258) - index * (standing.length > 2 ? 36 : 66),
        FLOOR - 2,
      ]
    );
  };
  // Reversed so that the chaser, who is named first, is drawn in front.
  return shown
    .map((name, index) =>
      place(spotOf(name), (picture && CHARACTERS.get(name)) ?? plainFigure(index)),
    )
    .reverse();
}

function drawCat(view: AdventureView, seat: number, isOwn: boolean): Drawing {
  const coat = coatOf(seat);
  if (view.dark) return eyesInTheDark(coat);
  if (!isOwn) return sittingCat(coat);
  if (view.hidden) return hiddenCat(coat);

  const carried = WORLDS.has(view.title) ? view.inventory : [];
  const hasKitten = carried.includes("Biscuit");
  const [mouthX, mouthY] = view.chasedBy ? [22, -22] : [0, -35];
  return [
    view.chasedBy ? archedCat(coat) : sittingCat(coat),
    hasKitten ? at(mouthX + 2, mouthY + 29, 1, kitten) : undefined,
    carried.includes("Captain Flannel")
      ? at(mouthX + (hasKitten ? 20 : 2), mouthY + (hasKitten ? 24 : 12), 0.9, flannel)
      : undefined,
  ];
}
