import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { IDLE_MS } from "../../server/sessions/runtime/registry.ts";
import { expectProblem } from "../support/caller.ts";
import { stopClock } from "../support/clock.ts";
import { freshFolder } from "../support/folders.ts";
import { counting } from "../support/games.ts";
import { setOut } from "../support/party.ts";
import { openHall, withDatabase } from "../support/server.ts";
import { follow } from "../support/socket.ts";

function refuseEntries(hall, id) {
  const trigger = `create trigger refuse before insert on entries when new.session_id = '${id}'
    begin select raise(abort, 'the disk is on fire'); end`;
  withDatabase(hall.dataDir, (db) => db.exec(trigger));
  return () => withDatabase(hall.dataDir, (db) => db.exec("drop trigger refuse"));
}

it("answers 503 when a move cannot be stored, and nobody sees that move", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const line = await follow(hall, pip);
  const mend = refuseEntries(hall, pip.id);
  const before = await hall.stored();

  await expectProblem(pip.act("pole").set("idempotency-key", "k"), 503, "store_unavailable");
  expect(await hall.stored()).toEqual(before);
  expect((await pip.look()).turn).toBe(0);

  mend();
  await pip.act("net").set("idempotency-key", "k").expect(200);
  expect((await line.next()).view.tool).toBe("net");
});

it("stores the other moves of a commit in which one fails", async () => {
  const hall = await openHall();
  const players = await Promise.all([1, 2, 3, 4].map(() => hall.open()));
  const lines = await Promise.all(players.map((player) => follow(hall, player)));
  refuseEntries(hall, players[1].id);

  const answers = await Promise.all(
    lines.map((line) => line.ask({ type: "action", ref: "r", choice: "1" })),
  );
  expect(answers.map(({ type }) => type)).toEqual(["update", "error", "update", "update"]);
});

it("is not ready when its tables cannot be read", async () => {
  const hall = await openHall();
  withDatabase(hall.dataDir, (db) => db.exec("alter table sessions rename to mislaid"));
  await expectProblem(hall.get("/readyz"), 503, "store_unavailable");
  await hall.get("/healthz").expect(200);
});

it("changes nothing when a rule throws, and keeps the error for the log", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting" });

  const { detail } = await expectProblem(pip.act("break"), 500, "internal_error");
  expect(detail).not.toContain("secret");
  expect(hall.logs.join("")).toContain("a secret stack trace");
  expect(await pip.look()).toMatchObject({ turn: 0, view: { count: 0 }, events: [] });
});

it("lets an idle session leave memory unless it is watched, and brings it back on demand", async () => {
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const hall = await openHall();
  const [idle, watched] = [await hall.open(), await hall.open()];
  const before = await idle.look();
  await follow(hall, watched);
  await hall.get("/sessions/missing").expect(404);
  const inMemory = async () =>
    (await hall.get("/metrics")).text.match(/^guildhall_live_sessions (\d+)/m)[1];
  expect(await inMemory()).toBe("2");

  vi.setSystemTime(Date.now() + IDLE_MS);
  vi.advanceTimersByTime(IDLE_MS / 5);
  await expect.poll(inMemory).toBe("1");
  expect(await idle.look()).toEqual(before);
});

it("upgrades a game in progress to newer rules, and will not play it under older ones", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting" });
  await pip.act({ amount: 2 }).expect(200);

  await hall.restart([
    { ...counting, version: 3, upgrade: ({ count }, from) => ({ count: count * 10 + from }) },
  ]);
  expect((await pip.act("whisper").expect(200)).body.view).toEqual({ count: 213 });

  await hall.restart([counting]);
  await expectProblem(pip.get(), 409, "newer_rules");
});

it("has every move in the database file itself once it has stopped", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  await pip.playOn(2);
  await hall.stop();

  const DATA_DIR = freshFolder();
  copyFileSync(join(hall.dataDir, "guildhall.sqlite"), join(DATA_DIR, "guildhall.sqlite"));
  const copy = await openHall({ DATA_DIR });
  expect((await copy.playerIn(pip.welcome).look()).turn).toBe(2);
});

it("loses no move when two processes share a database", async () => {
  const one = await openHall();
  const two = await openHall({ DATA_DIR: one.dataDir });
  const here = await one.open({ game: "counting" });
  const there = two.playerIn(here.welcome);

  for (const player of [here, there, here, there]) await player.act("whisper").expect(200);
  expect((await here.story()).map(({ text }) => text)).toEqual(
    [1, 2, 3, 4].map((n) => `Count ${n}.`),
  );
});

it.each(["read", "write"])(
  "answers a bug in a %s with a 500, and not as an outage",
  async (way) => {
    const backend = ({ store }) => ({
      routes: async (app) => app.get("/bug", () => store[way](async (db) => db.missing.field)),
    });
    const hall = await openHall({}, [{ ...counting, backend }]);
    expect(
      (await expectProblem(hall.get("/bug"), 500, "internal_error")).retryAfter,
    ).toBeUndefined();
    expect(hall.logs.join()).toContain("TypeError");
  },
);

it("costs nobody a turn while moves cannot be stored", async () => {
  const pass = stopClock();
  const hall = await openHall();
  const [pip, mo] = await setOut(hall, 2);
  await pip.act("1").expect(200);
  const mend = refuseEntries(hall, pip.id);
  pass(60);
  await vi.waitUntil(() => hall.logs.join().includes("on fire"), { timeout: 30_000 });

  const line = await follow(hall, mo);
  mend();
  expect(Date.parse((await line.next()).deadline) - Date.now()).toBe(30_000);
  await mo.act({ choice: "1", turn: 1 }).expect(200);
});
