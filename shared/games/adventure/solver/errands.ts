import { holds } from "../model/facts.ts";
import { routesFrom, wayTo } from "../model/routes.ts";
import { accepts } from "../rules/characters.ts";
import { keyFor, lockedDoors } from "../rules/doors.ts";
import { isLit } from "../rules/light.ts";
import { chooseAction, feeds, stepsIn, switches } from "../model/own-verbs.ts";
import * as sight from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import { actionsOf, thingsInReach } from "../model/things.ts";
import { has, means, type Action, type Item } from "../world/model.ts";
import { dependsOnPlace, type Relevance } from "./relevance.ts";

const MOST_ERRANDS = 24;
const LONGEST_PAUSE = 20;

/**
 * Each is a walk to some room and one thing worth doing there, as commands. The nearest come first.
 * It pauses after each room, to say how many steps of work that took.
 */
export function* errandsFrom(at: Standpoint, relevance: Relevance): Generator<number, string[][]> {
  const routes = routesFrom(at, () => true, Infinity);
  const errands = [...new Set(chores(at, relevance))]
    .slice(0, MOST_ERRANDS / 2)
    .map((command) => [command]);
  const found = { meal: 0, bed: 0 };

  for (const room of routes.keys()) {
    if (errands.length >= MOST_ERRANDS) break;
    const there = { ...at, cat: { ...at.cat, room } };
    const meals = found.meal < 3 ? mealsAt(there) : [];
    const naps = found.bed < 2 && isTired(at) && sight.roomOf(there).safe ? ["sleep"] : [];
    found.meal += meals.length;
    found.bed += naps.length;

    const deeds = [...new Set([...deedsAt(there, relevance), ...meals, ...naps])];
    const walk =
      deeds.length > 0 ? wayTo(routes, room).map(({ direction }) => `go ${direction}`) : [];
    for (const deed of deeds.slice(0, 2 * MOST_ERRANDS)) errands.push([...walk, deed]);
    yield thingsInReach(there).reduce((sum, thing) => sum + 20 + 10 * stepsIn(actionsOf(thing)), 0);
  }
  return [...pauses(at), ...errands.slice(0, 2 * MOST_ERRANDS)];
}

/** Time is worth passing only while a thief is taking its loot to its hoard. */
function pauses(at: Standpoint): string[][] {
  const thief = sight
    .patrolsAbout(at)
    .find((who) => who.patrol?.hoard !== undefined && sight.standingOf(at, who).loot !== undefined);
  const { route = [], pace = 0 } = thief?.patrol ?? {};
  return thief ? [Array<string>(Math.min(LONGEST_PAUSE, route.length * pace)).fill("wait")] : [];
}

const isTired = ({ world, cat }: Standpoint): boolean =>
  cat.fatigue > world.limits.fatigue / 4 || cat.damage > 0;

const isLure = (at: Standpoint, { id }: Item): boolean =>
  sight.patrolsAbout(at).some(({ patrol }) => patrol?.lures.includes(id));

/** What can be done anywhere: switching a light off, and dropping what is carried. */
function chores(at: Standpoint, relevance: Relevance): string[] {
  return sight
    .carried(at)
    .flatMap((item) => [
      ...verbsOf(at, item, (action) => relevance.actions.has(action) && !dependsOnPlace(action)),
      ...((at.world.needs && item.weight > 0) || isLure(at, item) ? [`drop ${item.name}`] : []),
    ]);
}

function deedsAt(at: Standpoint, { actions, carried }: Relevance): string[] {
  const lying = sight.itemsInReach(at);
  const held = sight.carried(at);
  const folk = sight.charactersInSight(at);
  const robbed = folk.some((one) => one.kind === "thief" && one.trade === undefined);
  const isWorthTaking = ({ id, fixed }: Item) => !fixed && (carried.has(id) || robbed);

  return [
    ...lying.flatMap((item) => verbsOf(at, item, (action) => actions.has(action))),
    ...held.flatMap((item) => verbsOf(at, item, (one) => actions.has(one) && dependsOnPlace(one))),
    ...lying.filter(isWorthTaking).map(({ name }) => `take ${name}`),
    ...lockedDoors(at).flatMap((door) =>
      door.kind === "door" && keyFor(at, door.exit) ? [`unlock ${door.name}`] : [],
    ),
    ...folk.flatMap((one) => [
      ...held
        .filter((item) => accepts(at, one, item))
        .map(({ name }) => `give ${name} to ${one.name}`),
      ...one.actions
        .filter((line) => actions.has(line) && !means(line, "give") && holds(at, line.when))
        .map(({ label }) => label),
    ]),
  ];
}

function mealsAt(at: Standpoint): string[] {
  if (at.cat.hunger + at.cat.fatigue < at.world.limits.hunger / 4) return [];
  return sight.itemsInSight(at).flatMap((item) => verbsOf(at, item, feeds));
}

function verbsOf(at: Standpoint, item: Item, wanted: (action: Action) => boolean): string[] {
  return item.actions
    .filter((action) => wanted(action) && !at.scene.done.includes(action.id))
    .filter((action) => !has(action, "light") || switches(action, !isLit(at, item)))
    .filter((action) => chooseAction(at, [action]))
    .flatMap((action) =>
      means(action, "drop") && !at.cat.carrying.includes(item.id) ? [] : [action.label],
    );
}
