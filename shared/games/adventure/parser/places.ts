import { wordsOf } from "../language/tokens.ts";
import type { Effort } from "../model/effort.ts";
import { routesFrom, wayTo, type Routes } from "../model/routes.ts";
import { hasSeen, isLocked, killerIn, residentsOf, roomOf } from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import { entryOf, type Exit } from "../world/model.ts";
import { NameIndex } from "./nouns.ts";

export const ROOMS_RECALLED = 200;
/** Of the characters in other rooms, the nearest by which a room can be named. */
const CHARACTERS_RECALLED = 100;
const EDGES_RECALLED = 30;

/** Gives the way to the place that these words name. */
export type Places = (words: string[]) => Exit[] | undefined;

export const knownRoutes = (at: Standpoint): Routes =>
  routesFrom(at, (room) => hasSeen(at, room) && !killerIn(at, room), ROOMS_RECALLED);

/** By a door's name, a neighbouring room's, or that of a room where the cat has been or of someone in it. */
export function placesKnown(at: Standpoint, effort: Effort): Places {
  const roomAt = (id: number) => entryOf(at.world.rooms, id);
  const friendsIn = (id: number) =>
    at.scene.cats
      .filter(({ room, dead }) => room === id && !dead && id !== at.cat.room)
      .map(({ name }) => wordsOf(name));
  const near = roomOf(at).exits.map((exit) => {
    const { name, aliases } = roomAt(exit.to);
    const others = [...(exit.lock?.aliases ?? []), ...(exit.via ?? []), ...friendsIn(exit.to)];
    return { name, aliases: [...aliases, ...others], way: () => [exit] };
  });

  const routes = knownRoutes(at);
  let recalled = 0;
  const far = Array.from(routes.keys(), (id) => {
    const { name, aliases, exits, characters } = roomAt(id);
    effort.spend(10 + 4 * (exits.length + characters.length));
    const folk = id === at.cat.room || recalled >= CHARACTERS_RECALLED ? [] : residentsOf(at, id);
    recalled += folk.length;
    return {
      name,
      aliases: [
        ...aliases,
        ...(id === 0 ? [["home"]] : []),
        ...folk.flatMap((one) => one.aliases),
        ...friendsIn(id),
      ],
      way: () => wayTo(routes, id),
    };
  });

  // A room that a known one leads to has been heard of, if only as a way out.
  const beyond = [...routes.keys()]
    .slice(1, EDGES_RECALLED)
    .flatMap((id) => roomAt(id).exits)
    .filter((exit) => !hasSeen(at, exit.to) && !isLocked(at, exit) && !killerIn(at, exit.to))
    .slice(0, EDGES_RECALLED)
    .map((exit) => {
      const { name, aliases } = roomAt(exit.to);
      return {
        name,
        aliases: [...aliases, ...friendsIn(exit.to)],
        way: () => [...wayTo(routes, exit.from), exit],
      };
    });

  const index = new NameIndex([...near, ...far, ...beyond], effort);
  return (words) => index.best(words)[0]?.way();
}
