import type { Viewer } from "../../engine/game.ts";
import { rankOf, scoreOf } from "./model/score.ts";
import { carried, hasSeen, weightCarried } from "./model/sight.ts";
import { standpointOf, type AdventureState, type Standpoint } from "./model/state.ts";
import { namesOf, surroundingsOf } from "./model/surroundings.ts";
import { thingsInReach } from "./model/things.ts";
import { lexiconOf } from "./parser/lexicon.ts";
import type { AdventureView } from "./protocol/session.ts";
import { entryOf, type World } from "./world/model.ts";

const VERBS = (
  "look,examine,take,drop,inventory,go,go to,give,talk to,unlock,open,use,eat,drink,sleep,fight," +
  "turn on,turn off,knock,scratch,sniff,search,push,climb,play with,meow,purr,hiss,groom,wait," +
  "health,score,map,exits,help,hint,again,undo,save,restore,verbose"
).split(",");

/** A spectator looks over the shoulder of the first cat that is alive. */
export function viewOf(world: World, state: AdventureState, viewer: Viewer): AdventureView {
  const living = Math.max(
    0,
    state.scene.cats.findIndex(({ dead }) => !dead),
  );
  const at = standpointOf(world, state, viewer === "spectator" ? living : viewer);
  const surroundings = surroundingsOf(at);
  const things = thingsInReach(at).filter(({ kind }) => kind !== "self");
  const places = surroundings.map.rooms.map(({ name }) => name);
  const ways = surroundings.exits.map(({ direction }) => direction);

  return {
    title: world.title,
    ...surroundings,
    ...vitalsOf(at),
    limits: world.limits,
    needs: world.needs,
    cats: state.scene.cats.map(({ name, room, dead }) => ({
      name,
      room: hasSeen(at, room) ? entryOf(world.rooms, room).name : null,
      dead: dead ?? false,
    })),
    verbs: [
      ...VERBS,
      ...(lexiconOf(world).topics.size > 0 ? ["ask"] : []),
      ...(world.patrols.length > 0 ? ["hide", "listen", "follow"] : []),
    ],
    nouns: [...new Set([...namesOf(things), ...ways, ...places])],
  };
}

function vitalsOf(at: Standpoint) {
  const { hunger, fatigue, damage } = at.cat;
  const score = scoreOf(at.world, at.scene);
  return {
    inventory: namesOf(carried(at)),
    weight: weightCarried(at),
    hunger,
    fatigue,
    damage,
    score,
    rank: rankOf(at.world, score),
  };
}
