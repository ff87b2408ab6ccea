import type { Dice } from "../../../engine/dice.ts";
import { spelt } from "../../../text/english.ts";
import { championOf } from "../content/champions/index.ts";
import { furnish } from "./furnish.ts";
import { offerTrade, rollFate } from "../rules/fate.ts";
import { carryOn } from "../fight/rounds.ts";
import type { Run } from "../model/run.ts";
import { companionsOf, isStanding } from "../model/queries.ts";
import type { Floor } from "../model/state.ts";
import { newTalk } from "../model/talk.ts";
import { remarkOnFloor } from "../rules/remarks.ts";
import { vowsFallDue } from "../rules/vows.ts";
import { styleOf } from "../content/floors.ts";
import { FACINGS, stepFrom } from "../model/grid.ts";
import { digMaze } from "./maze.ts";
import { lookAround } from "./sight.ts";
import { champion } from "../rules/spawn.ts";

export function newFloor(depth: number, dice: Dice): Floor {
  const maze = digMaze(depth, dice);
  const { start, tiles } = maze;
  const facing = FACINGS.find((way) => tiles[stepFrom(maze, start, way)] === ".") ?? 0;
  const seen = "0".repeat(tiles.length);

  const floor = {
    ...maze,
    depth,
    places: furnish(maze, depth, dice),
    seen,
    at: start,
    cameFrom: start,
    facing,
    stepsSinceFight: 0,
    camps: 0,
  };
  lookAround(floor);
  return floor;
}

export function descend(run: Run): void {
  const { state } = run;
  vowsFallDue(run);
  const great = state.floor.championPassed;
  offerTrade(run, rollFate(run, great), great);

  state.floor = newFloor(state.floor.depth + 1, run.dice);
  if (state.floor.lair !== undefined) state.floor.champion = champion(run, state.floor.depth);

  const waiting = companionsOf(state)
    .filter(isStanding)
    .map(({ id }) => id);
  state.phase = waiting.length > 0 ? { kind: "rest", waiting } : { kind: "explore" };
  state.recent = [];
  for (const companion of companionsOf(state))
    companion.talk = { ...newTalk(), told: companion.talk.told };
  announceFloor(run);
  run.tell("Until you set off, Fate will trade that boon for either of two others.", "hint");
  remarkOnFloor(run);
  waiting.sort(
    (one, other) => Number(other === state.lastSpeaker) - Number(one === state.lastSpeaker),
  );
  if (waiting.length > 0)
    run.tell(
      "You rest on the bottom step. There is time to ask each companion a few things, and for one real talk.",
    );
  else carryOn(run);
}

export function announceFloor(run: Run): void {
  const { depth, places, champion: keeper } = run.state.floor;
  run.tell(`B${depth}F: ${styleOf(depth).name}`, "scene");
  run.tell(`There are ${spelt(places.length)} places worth finding on this floor.`, "hint");
  if (keeper)
    run.tell(
      `${keeper.name}, ${championOf(keeper)?.title}, waits at the heart of a hall. It is marked in red on your map.`,
      "hint",
    );
}
