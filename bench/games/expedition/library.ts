// How the costs of a growing library grow: the same requests at 1,000 and at 10,000 rooms and players.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FastifyInstance, InjectOptions } from "fastify";
import { pino } from "pino";
import { buildApp } from "../../../server/app.ts";
import { readConfig } from "../../../server/platform/config.ts";
import { shippedRooms } from "../../../server/games/expedition/rooms/shipped.ts";
import { saveBest } from "../../../server/history/leaderboards.ts";
import { newGuest, savePlayer } from "../../../server/players/repository.ts";
import { openStore } from "../../../server/platform/store/store.ts";
import { revisionOf } from "../../../server/games/expedition/rooms/revision.ts";
import { publish } from "../../../server/games/expedition/rooms/save-room.ts";
import { blankRoom } from "../../../server/games/expedition/rooms/repository.ts";
import { pick, seededDice } from "../../../shared/engine/dice.ts";
import { openRoom } from "../../../shared/games/expedition/language/checker.ts";
import { meritOf } from "../../../shared/games/expedition/rules/ratings.ts";
import { median } from "../../timing.ts";

const SIZES = [1000, 10_000];
const WARM_UP = 20;
const ROUNDS = 200;

const start = (options: object): InjectOptions => ({
  method: "POST",
  url: "/sessions",
  body: { game: "expedition", options },
});
const REQUESTS: Record<string, InjectOptions> = {
  "Start an expedition": start({}),
  "Start a themed one": start({ tag: "sea" }),
  "Browse, newest": { url: "/rooms" },
  "Browse, best rated": { url: "/rooms?sort=best" },
  "Browse a tag": { url: "/rooms?tag=forest" },
  "Search for a common word": { url: "/rooms?q=the" },
  "Search for two words": { url: "/rooms?q=giant+cook" },
  "Search, finding nothing": { url: "/rooms?q=xylophone" },
  "Search the players by trait": { url: "/players?looking=true&trait=strength&min=14" },
  "The leaderboard": { url: "/leaderboards/expedition" },
};

const folders = SIZES.map(() => mkdtempSync(join(tmpdir(), "guildhall-bench-")));
const apps: FastifyInstance[] = [];
try {
  for (const [index, DATA_DIR] of folders.entries()) {
    await fill(DATA_DIR, SIZES[index] ?? 0);
    apps.push(await buildApp(readConfig({ DATA_DIR, RATE_LIMIT: "off", LOG_LEVEL: "error" })));
  }
  console.log(
    `| Median of ${ROUNDS} | ${SIZES.map((size) => size.toLocaleString("en")).join(" | ")} | Ratio |\n| --- | --- | --- | --- |`,
  );
  for (const [name, request] of Object.entries(REQUESTS)) {
    const [small = 0, large = 0] = await medians(request);
    console.log(
      `| ${name} | ${small.toFixed(1)} ms | ${large.toFixed(1)} ms | ${(large / small).toFixed(2)} |`,
    );
  }
} finally {
  await Promise.all(apps.map((app) => app.close()));
  for (const folder of folders) rmSync(folder, { recursive: true });
}

/** The servers take turns, so that a busy moment on the machine slows both. */
async function medians(request: InjectOptions): Promise<number[]> {
  const times = apps.map((): number[] => []);
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (const [index, app] of apps.entries()) {
      const began = performance.now();
      const { statusCode, body } = await app.inject(request);
      if (statusCode >= 300) throw new Error(body);
      if (round >= WARM_UP) times[index]?.push(performance.now() - began);
    }
  }
  return times.map(median);
}

/** Each player has a best score and a rated room, which is a shipped room under another title. Half are looking. */
async function fill(dataDir: string, size: number): Promise<void> {
  const store = await openStore({ DATA_DIR: dataDir }, pino({ level: "error" }));
  const dice = seededDice("library");
  const models = shippedRooms().map(({ xml }) => ({ xml, revision: revisionOf(openRoom(xml)) }));

  await store.write(async (db) => {
    for (let count = 0; count < size; count++) {
      const { player, save } = newGuest(`Player ${count}`);
      await save(db);
      await savePlayer(db, { ...player, looking: count % 2 === 0 });
      const best = {
        game: "expedition",
        day: "",
        score: dice.roll(1200),
        rank: "Sole Survivor",
        ended_at: new Date().toISOString(),
      };
      await saveBest(db, { ...best, player_id: player.id });

      const { xml, revision } = pick(models, dice);
      const title = `${revision.title} ${count}`;
      const room = {
        ...blankRoom(`room-${count}`, title),
        author_id: player.id,
        merit: meritOf(5 + dice.roll(20), 5),
      };
      const row = await db
        .insertInto("rooms")
        .values(room)
        .returningAll()
        .executeTakeFirstOrThrow();
      await publish(db, row, xml.replace(revision.title, title), { ...revision, title });
    }
  });
  await store.close();
}
