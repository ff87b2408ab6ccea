import { pocket } from "../rules/fate.ts";
import { startFight } from "../fight/rounds.ts";
import { ENCOUNTER, FIRST_FIGHT_BY_STEP, TRODDEN } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { sentenceOf } from "../model/vow-words.ts";
import { HEADINGS } from "../protocol/session.ts";
import { stepFrom, turned } from "../model/grid.ts";
import { placeKindOf } from "../content/places/index.ts";
import { isSpent } from "../model/places.ts";
import { placeHere } from "../model/queries.ts";
import type { Place } from "../model/state.ts";
import { openCache } from "./caches.ts";
import { lookAround } from "./sight.ts";
import { followTrail } from "./trails.ts";
import { wanderers } from "../rules/spawn.ts";

export function turn(run: Run, way: "left" | "right"): void {
  const { floor } = run.state;
  floor.facing = turned(floor.facing, way === "left" ? -1 : 1);
  run.tell(`You turn to face ${HEADINGS[floor.facing]}.`, "step");
}

export function step(run: Run, way: "forward" | "back"): void {
  const { floor } = run.state;
  const next = stepFrom(floor, floor.at, turned(floor.facing, way === "back" ? 2 : 0));
  if (floor.tiles[next] !== ".") return run.tell("You bump into the wall.", "bump");

  if (floor.champion && next === floor.lair) {
    // The party stops short, so that it has somewhere to run to.
    floor.facing = turned(floor.facing, way === "back" ? 2 : 0);
    floor.cameFrom = floor.at;
    run.tell("You step up to the heart of the hall.", "step");
    return startFight(run, [floor.champion]);
  }

  const trodden = floor.seen[next] === "2";
  Object.assign(floor, {
    cameFrom: floor.at,
    at: next,
    stepsSinceFight: floor.stepsSinceFight + 1,
  });
  lookAround(floor);
  run.tell(`You step ${way}.`, "step");
  followTrail(run);

  if (floor.gold.includes(next)) return pickUpGold(run);
  const place = placeHere(run.state);
  if (place) return arrive(run, place);
  if (next === floor.stairs) return askToDescend(run);
  if (meetsSomething(run, trodden)) startFight(run, wanderers(run));
}

function arrive(run: Run, place: Place): void {
  const { arrival, spent } = placeKindOf(place);
  if (isSpent(place)) run.tell(spent);
  else run.tell(arrival, "question");
}

export function askToDescend(run: Run): void {
  run.state.phase = { kind: "stairs" };
  for (const vow of run.state.vows.filter(({ will }) => will)) {
    run.tell(`To leave this floor now would break your vow: “${sentenceOf(vow)}.”`, "hint");
  }
  run.tell("STAIRS DOWN. DESCEND?", "question");
}

function pickUpGold(run: Run): void {
  const { floor } = run.state;
  floor.gold = floor.gold.filter((tile) => tile !== floor.at);
  if (floor.at === floor.cache) return openCache(run);
  const gold = pocket(run, 2 * floor.depth + run.dice.roll(4 + 2 * floor.depth));
  const where = run.vary(["in the dust", "that somebody dropped", "beside a boot", "in a crack"]);
  run.tell(`You find ${gold} gold ${where}.`, "loot");
}

export function encounterChance(depth: number): number {
  return Math.min(ENCOUNTER.most, ENCOUNTER.base + ENCOUNTER.perFloor * depth);
}

function meetsSomething(run: Run, trodden: boolean): boolean {
  const { stepsSinceFight, depth, trail, at } = run.state.floor;
  if (trail?.quiet && trail.tiles.includes(at)) return false;
  if (run.state.tally.fights === 0 && stepsSinceFight >= FIRST_FIGHT_BY_STEP) return true;
  const chance = encounterChance(depth) * (trodden ? TRODDEN : 1);
  return stepsSinceFight > ENCOUNTER.graceSteps && run.chance(chance);
}
