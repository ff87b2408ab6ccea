// Whether a move costs more deep down: stored steps and turns on B1F, and on B20F with a full party and map.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { buildApp } from "../../../server/app.ts";
import { readConfig } from "../../../server/platform/config.ts";
import { plugin } from "../../../server/games/donjon/plugin.ts";
import type { GamePlugin } from "../../../server/plugins/plugin.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { champion, spawn } from "../../../shared/games/donjon/rules/spawn.ts";
import { newFloor } from "../../../shared/games/donjon/halls/stairs.ts";
import { Run } from "../../../shared/games/donjon/model/run.ts";
import type { Welcome } from "../../../shared/protocol/session.ts";
import { median, timed } from "../../timing.ts";

const DEPTHS = [1, 20];
const ROUNDS = 600;
const PACING = ["forward", "back", "left", "right"];

const DATA_DIR = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
const options = { games: DEPTHS.map(startingOn), log: pino({ level: "silent" }) };
const app = await buildApp(readConfig({ DATA_DIR, RATE_LIMIT: "off" }), options);
try {
  const runs = [];
  for (const depth of DEPTHS) {
    const opened = await app.inject({
      method: "POST",
      url: "/sessions",
      body: { game: `b${depth}` },
    });
    runs.push({ depth, ...opened.json<Welcome>(), times: new Array<number>() });
  }

  // The two floors take turns, so that a busy moment on the machine falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs)
      run.times.push(await timed(() => move(run, PACING[round % PACING.length])));
  }
  const [shallow = 1] = runs.map(({ times }) => median(times));
  for (const { depth, times } of runs) {
    console.log(
      `B${depth}F: median ${median(times).toFixed(2)} ms, ratio ${(median(times) / shallow).toFixed(2)}`,
    );
  }
} finally {
  await app.close();
  rmSync(DATA_DIR, { recursive: true });
}

async function move({ id, token }: Welcome, choice: string | undefined): Promise<void> {
  const headers = { authorization: `Bearer ${token}` };
  const response = await app.inject({
    method: "POST",
    url: `/sessions/${id}/action`,
    body: { choice },
    headers,
  });
  if (response.statusCode !== 200) throw new Error(response.body);
}

/** Donjon as it would be on this floor, but with no encounters. */
function startingOn(depth: number): GamePlugin {
  const start: typeof donjon.start = (setup, table) => {
    const state = donjon.start(setup, table);
    const run = new Run(state, table);
    state.floor = { ...newFloor(depth, table.dice), stepsSinceFight: -ROUNDS };
    if (depth === 1) return state;

    const recruit = () => spawn(run, "dragon", depth, "veteran", []);
    Object.assign(state.floor, {
      seen: "1".repeat(state.floor.tiles.length),
      champion: champion(run, depth),
    });
    state.party.push(recruit(), recruit(), recruit());
    state.formerAllies.push(recruit(), recruit(), recruit(), recruit());
    state.linesSaid = Array.from({ length: 40 }, () => table.dice.roll(1e9));
    state.acquaintances.push(recruit(), recruit(), recruit());
    state.linesHeard = Array.from({ length: 300 }, () => table.dice.roll(1e9));
    return state;
  };
  return { ...plugin, id: `b${depth}`, start, backend: undefined };
}
