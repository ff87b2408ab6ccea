import { capitalised } from "../../../text/english.ts";
import { holds } from "../model/facts.ts";
import { isMarked } from "../model/marks.ts";
import { bestNamed } from "../parser/nouns.ts";
import { ROOMS_RECALLED } from "../parser/places.ts";
import { routesFrom } from "../model/routes.ts";
import {
  carried,
  charactersInSight,
  hasSeen,
  isLocked,
  itemsInSight,
  itemsOf,
  roomOf,
} from "../model/sight.ts";
import { the } from "../model/things.ts";
import { entryOf, type Hint } from "../world/model.ts";
import { isHarmful, stepsIn } from "../model/own-verbs.ts";
import { whereFriendIs } from "./friends.ts";
import type { Outcome, Turn } from "./turn.ts";

/** Of the things that have been carried, the latest. */
const ITEMS_RECALLED = 250;

/** Each asking gives the next nudge about the first thing that no cat has done yet. */
export function hint(turn: Turn): Outcome {
  const { world, mind } = turn;
  turn.effort.count(world.hints.length * (2 + turn.scene.held.length / 100));
  const about = world.hints.findIndex((one) => !isPassed(turn, one));
  const nudges = world.hints[about]?.nudges;
  if (!nudges) return turn.say(guessAtHint(turn), "hint");

  const given = Math.min(mind.hints.about === about ? mind.hints.given + 1 : 1, nudges.length);
  mind.hints = { about, given };
  const more = given < nudges.length ? ' ("hint" again says more.)' : "";
  return turn.say(`${nudges[given - 1]}${more}`, "hint");
}

function isPassed(turn: Turn, { until }: Hint): boolean {
  const { scene } = turn;
  if (!until) return false;
  if ("when" in until) return holds(turn, until.when);
  if ("item" in until) return scene.held.includes(until.item);
  return scene.cats.some(({ seen }) => isMarked(seen, until.room));
}

/** For a world with no hints of its own. */
function guessAtHint(turn: Turn): string {
  const { world, scene } = turn;
  const done = new Set(scene.done);
  for (const item of new Set([...itemsInSight(turn), ...carried(turn)])) {
    turn.effort.spend(stepsIn(item.actions));
    const untried = item.actions.find(
      (action) =>
        action.events.some(({ kind }) => ["score", "win", "transform", "reveal"].includes(kind)) &&
        !isHarmful(action) &&
        !done.has(action.id),
    );
    if (untried) return `You could try to ${untried.verbs[0]?.words.join(" ")} ${the(item)}.`;
  }

  const known = routesFrom(turn, (room) => hasSeen(turn, room), ROOMS_RECALLED);
  const leads = [...known.keys()]
    .flatMap((room) => entryOf(world.rooms, room).exits)
    .filter(({ to }) => !hasSeen(turn, to));
  turn.effort.count(100 * known.size + 10 * leads.length);
  const lead = leads.find((exit) => !isLocked(turn, exit)) ?? leads[0];
  if (!lead) return "You have been everywhere. Examine things, and talk to whoever will listen.";

  const way = `${lead.direction} from ${entryOf(world.rooms, lead.from).name}`;
  return isLocked(turn, lead) ? `Something must open the way ${way}.` : `You have not been ${way}.`;
}

/** "where is the key?" A cat remembers what it has carried, and nothing else is given away. */
export function recall(turn: Turn, words: string[]): Outcome {
  const { scene, world } = turn;
  if (
    bestNamed(words, [roomOf(turn)], turn.effort).length > 0 &&
    turn.scope.named(words).length === 0
  )
    return turn.say("That is where you are.");
  const [character] = bestNamed(words, charactersInSight(turn), turn.effort);
  if (character) return turn.say(`${capitalised(the(character))} is right here.`);
  const friend = whereFriendIs(turn, words);
  if (friend) return turn.say(friend);
  const [item] = bestNamed(
    words,
    [...itemsInSight(turn), ...itemsOf(turn, scene.held.slice(-ITEMS_RECALLED))],
    turn.effort,
  );
  const holder = item && scene.cats.find(({ carrying }) => carrying.includes(item.id));
  const [room] =
    Object.entries(scene.contents).find(([, ids]) => item && ids.includes(item.id)) ?? [];

  if (holder)
    return turn.say(`${holder === turn.cat ? "You have" : `${holder.name} has`} ${the(item)}.`);
  if (item && itemsInSight(turn).includes(item))
    return turn.say(`${capitalised(the(item))} is right here.`);
  if (item && room)
    return turn.say(`${capitalised(the(item))} is in ${entryOf(world.rooms, Number(room)).name}.`);
  return turn.say(
    'You will have to go and look. "sniff" tells what is near, and "hint" gives a nudge.',
  );
}
