// How costs grow with the size of a world: loading it, and one stored command, at 50 and 5,000 rooms.
// Each world has ten patrols, of which one passes the cat and the rest are spread along the corridor.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { buildApp } from "../../../server/app.ts";
import { readConfig } from "../../../server/platform/config.ts";
import { openWorld } from "../../../shared/games/adventure/world/load.ts";
import type { Welcome } from "../../../shared/protocol/session.ts";
import type { WorldCard } from "../../../shared/games/adventure/protocol/worlds.ts";
import { median, timed } from "../../timing.ts";

const SIZES = [50, 5000];
const ROUNDS = 300;
const PATROLS = 10;
const MOST_RATIO = 3;
const LOOP = [
  "take pebble",
  "west",
  "drop pebble",
  "east",
  "look",
  "west",
  "take pebble",
  "east",
  "drop pebble",
];

const DATA_DIR = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
const app = await buildApp(readConfig({ DATA_DIR, RATE_LIMIT: "off" }), {
  log: pino({ level: "silent" }),
});
try {
  const cats = [];
  for (const size of SIZES) cats.push(await walkThrough(size));

  // The two worlds take turns, so that a busy moment on the machine falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const cat of cats)
      cat.times.push(await timed(() => cat.type(LOOP[round % LOOP.length] ?? "")));
  }
  const [small = 1] = cats.map(({ times }) => median(times));
  console.table(
    cats.map(({ size, load, times }) => ({
      rooms: size,
      "load, ms": load.toFixed(0),
      "command, median ms": median(times).toFixed(2),
      ratio: (median(times) / small).toFixed(2),
    })),
  );
  if (cats.some(({ times }) => median(times) > MOST_RATIO * small)) process.exitCode = 1;
} finally {
  await app.close();
  rmSync(DATA_DIR, { recursive: true });
}

/** Uploads a corridor of rooms, and walks a cat to its far end so that it has seen them all. */
async function walkThrough(size: number) {
  const source = corridor(size);
  const load = await timed(() => openWorld(source));

  const { token } = (
    await app.inject({ method: "POST", url: "/players", body: { name: "Checker" } })
  ).json<Welcome>();
  async function post<Answer>(url: string, body: object): Promise<Answer> {
    const response = await app.inject({
      method: "POST",
      url,
      body,
      headers: { authorization: `Bearer ${token}` },
    });
    if (response.statusCode >= 300) throw new Error(response.body);
    return response.json<Answer>();
  }
  const world = await post<WorldCard>("/worlds", { source });
  const { id } = await post<Welcome>("/sessions", {
    game: "adventure",
    options: { world: world.id },
  });
  const type = (text: string) => post<Welcome>(`/sessions/${id}/action`, { text });

  await type("take musk");
  for (let walked = 0; walked < size; walked += 25) await type("e.".repeat(25));
  const { view } = await type("look");
  if (view.room !== `Room ${size - 1}`) throw new Error("The cat did not reach the last room.");
  return { size, load, type, times: new Array<number>() };
}

function corridor(size: number): string {
  const ids = Array.from({ length: size }, (_room, id) => id);
  const rooms = ids.map(
    (id) =>
      `Room ${id}\nContents: pebble${id === 0 ? ",musk" : ""}\nA plain room, much like the last.\n---`,
  );
  const exits = ids
    .slice(1)
    .map((id) => `Room ${id - 1}\ne\nRoom ${id}\n---\nRoom ${id}\nw\nRoom ${id - 1}\n---`);
  const patrols = Array.from({ length: PATROLS }, (_patrol, nth) => {
    const last = ((nth + 1) * size) / PATROLS - 1;
    const route = [0, 1, 2, 3, 2, 1].map((back) => `Room ${last - back}`);
    return `Chaser\ndog ${nth}\nA dog.\nPatrol: ${route.join(",")}\nLure: bone\n---`;
  });
  return [
    "Corridor\nZork III\n===\nItems:\npebble\n1\n---\nbone\n1\n---\nmusk\n1\nPower: scent\n---",
    "===\nCharacters:",
    ...patrols,
    "===\nRooms:",
    ...rooms,
    "===\nExits:",
    ...exits,
    "===",
  ].join("\n");
}
