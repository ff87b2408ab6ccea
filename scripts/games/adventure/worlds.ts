// npm run worlds -- FOLDER: loads, walks and solves every world in a folder, then types each win.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../../server/platform/decode-text.ts";
import { playMove, startMatch } from "../../../shared/engine/match.ts";
import { adventureIn } from "../../../shared/games/adventure/game.ts";
import { routesFrom, wayTo } from "../../../shared/games/adventure/model/routes.ts";
import { solve } from "../../../shared/games/adventure/solver/solve.ts";
import { standpointOf, type AdventureState } from "../../../shared/games/adventure/model/state.ts";
import { loadWorld } from "../../../shared/games/adventure/world/load.ts";
import type { World } from "../../../shared/games/adventure/world/model.ts";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("Name a folder of .zork or .bork files: npm run worlds -- FOLDER");
  process.exit(2);
}

const files = readdirSync(folder).filter((name) => /\.[zb]ork$/i.test(name));
const rows: Record<string, object> = {};
for (const name of files) rows[name] = tryWorld(await decodeText(readFileSync(join(folder, name))));
console.table(rows);

function tryWorld(source: string): object {
  const loaded = loadWorld(source);
  if ("problems" in loaded) {
    process.exitCode = 1;
    return { refused: loaded.problems[0]?.message };
  }
  const { world, warnings } = loaded;
  const began = performance.now();
  const { status, commands } = solve(world);
  const ms = Math.round(performance.now() - began);

  const won = commands && type(world, commands).scene.won;
  if (won === false) process.exitCode = 1;
  return {
    rooms: world.rooms.length,
    start: world.rooms[0]?.name,
    walked: roomsWalked(world),
    warnings: warnings.length,
    solver: `${status}, ${ms} ms`,
    typed: commands ? `${won ? "won" : "DID NOT WIN"} in ${commands.length}` : "",
  };
}

/** Types the way to each room that needs no key and is not deadly, and counts the arrivals. */
function roomsWalked(world: World): number {
  const routes = routesFrom(standpointOf(world, type(world, []), 0), () => true, Infinity);
  return [...routes.keys()].filter((room) => {
    const way = wayTo(routes, room).map(({ direction }) => direction);
    return type(world, way).scene.cats[0]?.room === room;
  }).length;
}

function type(world: World, commands: string[]): AdventureState {
  const game = adventureIn(world);
  let { match } = startMatch(game, "walk", { seats: [{ name: "Cat" }], options: {} });
  for (const text of commands)
    ({ match } = playMove(game, match, { seat: 0, choice: "command", text }));
  return match.state;
}
