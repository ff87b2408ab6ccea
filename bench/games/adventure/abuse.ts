// The cat's rows in `npm run bench:abuse`.
import { readFileSync } from "node:fs";
import { hashOfDocument } from "../../../server/platform/store/documents.ts";
import type { WorldCard } from "../../../shared/games/adventure/protocol/worlds.ts";
import type { Guest } from "../../abuse/guest.ts";
import { insert, lengthen } from "../../abuse/history.ts";
import { forEachLane, inTurn, type Scenario } from "../../abuse/scenario.ts";
import { OVERSIZE_WORLDS, WORST_LINES, WORST_WORLDS } from "./worst.ts";

const MEGABYTE_MOVES = 4;
const STROLL = ["look", "south", "inventory", "north"];

const released = (name: string): string =>
  readFileSync(new URL(`../../../tests/released/0.1/${name}`, import.meta.url), "utf8");
const oldCat = (JSON.parse(released("expected.json")) as OldGames).games.cat;
type OldGames = { games: { cat: { id: string; tokens: [string] } } };

const textsOf = (makers: Record<string, () => string>): string[] =>
  Object.values(makers).map((make) => make());

export const SCENARIOS: Record<string, Scenario> = {
  line: {
    does: "Types `xq eat qq eat qq …` in the cat's world",
    prepare: (guest) => typeInto(guest, [undefined], [WORST_LINES.guesses()]),
  },
  worlds: {
    does: "Types the costliest lines in the costliest worlds that are accepted",
    async prepare(guest) {
      const ids = [];
      for (const source of textsOf(WORST_WORLDS)) ids.push(await upload(guest, source));
      return typeInto(guest, ids, textsOf(WORST_LINES));
    },
  },
  oversize: {
    does: "Uploads worlds with a 1 MB text, 20,000 characters or 100,000 aliases",
    async prepare(guest) {
      const next = inTurn(textsOf(OVERSIZE_WORLDS));
      return () => guest.hit("POST", "/worlds", next());
    },
  },
  "old-worlds": {
    does: "Opens and plays those worlds, as 0.1 stored them",
    async prepare(guest) {
      const ids = [];
      for (const text of textsOf(OVERSIZE_WORLDS)) {
        const [id, hash] = [await upload(guest, WORST_WORLDS.vast(0.001)), hashOfDocument(text)];
        insert(guest.db, "documents", { hash, text });
        insert(guest.db, "document_holds", { hash, holder: `world ${id}` });
        guest.db.prepare("update worlds set hash = ? where id = ?").run([hash, id]);
        ids.push(id);
      }
      const [world, line] = [inTurn(ids), inTurn([WORST_LINES.looks(), WORST_LINES.guesses()])];
      return async () => {
        const { id } = await guest.open({ game: "adventure", options: { world: world() } });
        for (let lines = 0; lines < 10; lines++) await type(guest, id, line());
      };
    },
  },
  "old-story": {
    does: "Reads and resumes a game in which 0.1 stored 29 MB a move",
    stored(db) {
      db.exec(released("store.sql"));
      const last = db
        .prepare(
          "select revision, last_seq from entries where session_id = ? order by revision desc limit 1",
        )
        .all([oldCat.id]) as { revision: number; last_seq: number }[];
      let { revision = 0, last_seq: seq = 0 } = last[0] ?? {};
      for (let move = 0; move < MEGABYTE_MOVES; move++) {
        const event = () => ({
          seq: ++seq,
          turn: 1,
          type: "narration",
          text: "Hm. ".repeat(250_000),
        });
        const events = JSON.stringify(Array.from({ length: 29 }, event));
        const entry = { revision: ++revision, last_seq: seq, events, audiences: "{}", moves: "[]" };
        insert(db, "entries", { session_id: oldCat.id, ...entry });
      }
      db.exec(`update sessions set revision = ${revision},
        progress = json_set(progress, '$.revision', ${revision}, '$.match.seq', ${seq}) where id = '${oldCat.id}'`);
    },
    async prepare(guest) {
      [guest.token] = oldCat.tokens;
      return (lane) =>
        lane % 2 ? guest.resume(oldCat.id) : guest.hit("GET", `/sessions/${oldCat.id}`);
    },
  },
  puts: {
    does: "Saves new texts of 1 MB over one world",
    async prepare(guest) {
      const source = WORST_WORLDS.maze();
      const id = await upload(guest, source);
      let revision = 0;
      const next = () => source.replace("The Worst", `The Worst ${++revision}`);
      return () => guest.hit("PUT", `/worlds/${id}`, next());
    },
  },
  resumes: {
    does: "Resumes a game of 20,000 moves",
    async prepare(guest) {
      const id = await longGame(guest, 20_000);
      return () => guest.resume(id);
    },
  },
  resume: {
    does: "Resume, by moves",
    usualSize: 2000,
    async prepareAt(guest, size) {
      const id = await longGame(guest, size);
      return () => guest.resume(id);
    },
  },
  replay: {
    does: "Replay, by moves",
    usualSize: 2000,
    async prepareAt(guest, size) {
      const id = await longGame(guest, size);
      return () => guest.call("GET", `/sessions/${id}/replay`);
    },
  },
};

const upload = async (guest: Guest, source: string): Promise<string> =>
  (await guest.call<WorldCard>("POST", "/worlds", { source })).id;

const type = (guest: Guest, id: string, text: string): Promise<number> =>
  guest.hit("POST", `/sessions/${id}/action`, { text });

/** Each lane has a game of its own in each world, and begins another when that one ends. */
async function typeInto(guest: Guest, worlds: (string | undefined)[], lines: string[]) {
  const open = async (world: string | undefined) =>
    (await guest.open({ game: "adventure", options: { world } })).id;
  const lanes = await forEachLane(async () =>
    inTurn(await Promise.all(worlds.map(async (world) => ({ world, id: await open(world) })))),
  );
  const line = inTurn(lines);
  return async (lane: number) => {
    const game = lanes[lane]?.();
    if (game && (await type(guest, game.id, line())) === 409) game.id = await open(game.world);
  };
}

/** One that has been given up, so that it has a replay. */
async function longGame(guest: Guest, moves: number): Promise<string> {
  const { id } = await guest.open({ game: "adventure" });
  for (let move = 0; move < 38; move++) await type(guest, id, STROLL[move % STROLL.length] ?? "");
  await guest.call("DELETE", `/sessions/${id}`);
  return lengthen(guest.db, id, moves);
}
