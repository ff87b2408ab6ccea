import { copyOf } from "../../../engine/copy.ts";
import type { Solution } from "../protocol/worlds.ts";
import { silentTable } from "../../../engine/table.ts";
import { wake } from "../rules/wake.ts";
import { playLine } from "../rules/play-line.ts";
import { Turn } from "../rules/turn.ts";
import { isMarked } from "../model/marks.ts";
import { freshMind, standpointOf, type AdventureState, type Scene } from "../model/state.ts";
import { thingsInReach } from "../model/things.ts";
import { entryOf, type World } from "../world/model.ts";
import { MOST_PAUSES, precaution } from "./caution.ts";
import { errandsFrom } from "./errands.ts";
import { mightBeWon } from "./proof.ts";
import { relevanceOf, type Relevance } from "./relevance.ts";

interface Position {
  state: AdventureState;
  earlier?: Position;
  errand: string[];
  /** Lower is tried sooner. */
  cost: number;
}

/** In commands played, where one in a cluttered scene counts as several. It is the same on any machine. */
const BUDGET = 50_000;
/** In the steps that `Effort` counts, for worlds where a single command or a look round is costly. */
const MOST_STEPS = 400_000_000;
const METER_STEPS = 8;
const WORTH_OF_PROGRESS = 30;
/** How many times as much the meters count in a second attempt. */
const PRUDENCE = 12;

/**
 * Looks for typed commands that win, by playing the real rules. It follows no line that rolls a
 * die, so what it finds wins under every seed.
 */
export function solve(world: World, from?: AdventureState): Solution {
  const steps = search(world, from);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same, pausing after each command that it tries and each room that it looks round. */
export function* search(world: World, from?: AdventureState): Generator<void, Solution> {
  const work = explore(world, from);
  for (let steps = 0; steps < MOST_STEPS;) {
    const step = work.next();
    if (step.done) return step.value;
    steps += step.value;
    yield;
  }
  return { status: "unknown" };
}

/** At each pause it says how many steps of work it has done since the last. */
function* explore(world: World, from?: AdventureState): Generator<number, Solution> {
  if (!mightBeWon(world)) return { status: "unwinnable" };
  const hasty = yield* attempt(world, from, 1);
  // A cat that runs ahead of its meals can get so far that the search never comes back for one.
  return hasty.status === "unknown" && world.needs ? yield* attempt(world, from, PRUDENCE) : hasty;
}

function* attempt(
  world: World,
  from: AdventureState | undefined,
  prudence: number,
): Generator<number, Solution> {
  const relevance = relevanceOf(world);
  const state = from ?? wake(world, ["Solver"], silentTable({ roll: () => 1 }));
  const open: Position[] = [{ state, errand: [], cost: 0 }];
  const met = new Set<string>();
  let spent = 0;

  for (let position = open.pop(); position && spent < BUDGET; position = open.pop()) {
    const at = standpointOf(world, position.state, 0);
    const effort = 1 + (thingsInReach(at).length + JSON.stringify(at.scene).length / 100) / 10;
    spent += (world.rooms.length + world.items.length) / 10;

    for (const errand of yield* errandsFrom(at, relevance)) {
      if (spent >= BUDGET) break;
      spent += errand.length * effort;
      const done = yield* run(world, position.state, errand);
      if (!done) continue;

      const next = done.state;
      const reached = {
        ...done,
        earlier: position,
        cost: costOf(world, next.scene, relevance, prudence),
      };
      if (next.scene.won) return { status: "winnable", commands: commandsTo(reached) };

      const key = keyOf(world, next.scene);
      if (met.has(key)) continue;
      met.add(key);
      open.splice(open.findLastIndex(({ cost }) => cost > reached.cost) + 1, 0, reached);
    }
  }
  return { status: "unknown" };
}

/** Gives the commands that were played, pauses among them, or nothing if the cat dies or a die is rolled. */
function* run(
  world: World,
  from: AdventureState,
  errand: string[],
): Generator<number, Pick<Position, "state" | "errand"> | undefined> {
  const state = { ...from, scene: copyOf(from.scene), minds: [freshMind()] };
  let rolled = false;
  const dice = {
    roll() {
      rolled = true;
      return 1;
    },
  };

  const played: string[] = [];
  const waiting = errand.toReversed();
  let pauses = 0;
  for (let next = waiting.at(-1); next; next = waiting.at(-1)) {
    const turn = new Turn(world, state, 0, silentTable(dice));
    const pause = pauses < MOST_PAUSES ? precaution(turn, next) : undefined;
    pauses = pause ? pauses + 1 : 0;
    if (!pause) waiting.pop();

    playLine(turn, pause ?? next);
    played.push(pause ?? next);
    yield turn.effort.spent;
    // A command that was only warned against would be obeyed if the next one repeated it.
    if (rolled || turn.cat.dead || turn.mind.warned || turn.mind.question) return undefined;
  }
  return { state, errand: played };
}

/** Moves made, less the progress made, plus what the meters will cost to put right. */
function costOf(
  { limits, actions: all }: World,
  scene: Scene,
  { actions, carried, marks, prizes }: Relevance,
  prudence: number,
): number {
  const { hunger, fatigue, carrying } = entryOf(scene.cats, 0);
  const done = scene.done.filter((id) => actions.has(entryOf(all, id)));
  const progress =
    scene.held.filter((item) => carried.has(item)).length +
    scene.unlocked.length +
    done.length +
    carrying.filter((item) => prizes.has(item)).length +
    [...marks].filter((mark) => isMarked(scene.marks ?? [], mark)).length +
    Object.values(scene.folk).filter(({ settled, gone }) => settled ?? gone).length;

  const strain = ((hunger + fatigue) / limits.hunger) ** 2 + (fatigue / limits.fatigue) ** 2;
  return scene.moves + WORTH_OF_PROGRESS * (prudence * strain - progress);
}

/** Two positions that differ only a little in their meters, or in where the patrols have got to, count as one. */
function keyOf({ limits }: World, scene: Scene): string {
  const cat = entryOf(scene.cats, 0);
  const meters = (["hunger", "fatigue", "damage"] as const).map((meter) =>
    Math.floor((METER_STEPS * cat[meter]) / limits[meter]),
  );
  const sets = [cat.carrying, scene.unlocked, scene.lit, scene.done].map((ids) => ids.toSorted());
  const folk = Object.entries(scene.folk).map(
    ([id, { wounds, loot, settled, gone, busy, chasing }]) => [
      id,
      wounds,
      loot,
      settled,
      gone,
      Boolean(busy),
      Boolean(chasing),
    ],
  );
  return JSON.stringify([cat.room, meters, sets, scene.marks, scene.contents, folk]);
}

function commandsTo(last: Position): string[] {
  const errands: string[][] = [];
  for (let at: Position | undefined = last; at; at = at.earlier) errands.push(at.errand);
  return errands.reverse().flat();
}
