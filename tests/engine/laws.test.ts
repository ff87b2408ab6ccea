import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { describe, expect, it } from "vitest";
import dragon from "../../examples/dragon.ts";
import werewolves from "../../examples/werewolves.ts";
import { readConfig } from "../../server/platform/config.ts";
import { documentsOf } from "../../server/platform/store/documents.ts";
import { openStore } from "../../server/platform/store/store.ts";
import { lawsOf } from "../../shared/testing/index.ts";
import { playThrough, setUp } from "../../shared/testing/playthrough.ts";
import { GAMES } from "../support/server.ts";

const GAMES_PLAYED = 16;

/** What the game's back end would prepare for each of the games that are played. */
async function setupsOf(game) {
  const config = readConfig({ DATA_DIR: mkdtempSync(join(tmpdir(), "guildhall-")) });
  const log = pino({ level: "silent" });
  const store = await openStore(config, log);
  const backend = await game.backend?.({ config, log, store });

  const setups = [];
  for (let nth = 0; nth < GAMES_PLAYED; nth++) {
    const settled =
      (await backend?.prepare?.(
        { seed: `setup ${nth}`, options: {}, seats: [] },
        { onlyToCheck: false },
      )) ?? {};
    setups.push({ prepared: settled.prepared, documents: await documentsOf(store, settled) });
  }
  await backend?.close?.();
  await store.close();
  rmSync(config.DATA_DIR, { recursive: true });
  return setups;
}

for (const game of [...GAMES, dragon, werewolves]) {
  const options = { games: GAMES_PLAYED, setups: await setupsOf(game) };
  describe(game.title, () => {
    for (const { name, check } of lawsOf(game, options)) it(name, check);

    // This is no law, because another author's game may mean its braces.
    it("leaves no {placeholder} unfilled", () => {
      for (let nth = 0; nth < GAMES_PLAYED; nth++) {
        const play = setUp(game, options, nth, []);
        playThrough(play, options);
        const texts = play.steps.flatMap(({ told }) => told.map(({ event }) => event.text));
        expect(texts.filter((text) => /[{}]/.test(text))).toEqual([]);
      }
    });
  });
}
