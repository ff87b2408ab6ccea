import type { Effort } from "../model/effort.ts";
import { routesFrom, wayTo, type Routes } from "../model/routes.ts";
import { hasSeen, isLocked, killerIn, residentsOf, roomOf } from "../model/sight.ts";
import type { Cat, Standpoint } from "../model/state.ts";
import { catThing } from "../model/things.ts";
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

export const friendsElsewhere = ({ scene, cat }: Standpoint): Cat[] =>
  scene.cats.filter(({ room, dead }) => !dead && room !== cat.room);

/** One cat can follow another's scent, even through rooms that it has not seen. */
export function wayToFriend(at: Standpoint, { room }: Cat, effort: Effort): Exit[] | undefined {
  const routes = routesFrom(at, (id) => id === room || !killerIn(at, id), ROOMS_RECALLED);
  effort.spend(50 * routes.size);
  return routes.has(room) ? wayTo(routes, room) : undefined;
}

/** By a door's name, a neighbouring room's, another cat's, or that of a room where the cat has been or of someone in it. */
export function placesKnown(at: Standpoint, effort: Effort): Places {
  const roomAt = (id: number) => entryOf(at.world.rooms, id);
  const near = roomOf(at).exits.map((exit) => {
    const { name, aliases } = roomAt(exit.to);
    const others = [...(exit.lock?.aliases ?? []), ...(exit.via ?? [])];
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
      aliases: [...aliases, ...(id === 0 ? [["home"]] : []), ...folk.flatMap((one) => one.aliases)],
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
      return { name, aliases, way: () => [...wayTo(routes, exit.from), exit] };
    });

  const friends = friendsElsewhere(at).map((cat) => ({
    name: cat.name,
    aliases: catThing(cat).aliases,
    way: () => wayToFriend(at, cat, effort),
  }));

  const index = new NameIndex([...near, ...far, ...beyond, ...friends], effort);
  return (words) => index.best(words)[0]?.way();
}
