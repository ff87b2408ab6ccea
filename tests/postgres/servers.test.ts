import { sql } from "kysely";
import pg from "pg";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { expectProblem } from "../support/caller.ts";
import { stopClock } from "../support/clock.ts";
import orchard from "../support/fixtures/orchard.ts";
import { gather, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

async function twoServers(settings = {}) {
  const one = await openHall(settings);
  return [one, await openHall({ ...one.store, ...settings })];
}

describe("two servers on one database", () => {
  it("never answer or refuse from a stale copy", async () => {
    const [one, two] = await twoServers();
    const here = await one.open({ seed: "two" });
    const there = two.playerIn(here.welcome);
    await there.look();

    await here.act("pole").expect(200);
    expect((await there.look()).turn).toBe(1);
    await expectProblem(there.act({ choice: "pole", turn: 0 }), 409, "stale_turn");
    await there.act("pick").expect(200);
  });

  it("play racing moves once each, a shared key once in all, and tell every socket in order", async () => {
    const halls = await twoServers();
    const { welcome } = await halls[0].open({ game: "counting" });
    const players = halls.map((hall) => hall.playerIn(welcome));
    const lines = await Promise.all(halls.map((hall, index) => follow(hall, players[index])));

    const move = (player, key) => player.act("whisper").set("Idempotency-Key", key).expect(200);
    await Promise.all(
      players.map(async (player, index) => {
        for (let count = 0; count < 20; count++)
          await move(player, count % 2 ? `${index} ${count}` : `both ${count}`);
      }),
    );
    const story = Array.from({ length: 30 }, (_text, count) => `Count ${count + 1}.`);
    expect(texts(await players[1].story())).toEqual(story);
    for (const line of lines) await expect.poll(() => texts(line.events())).toEqual(story);
  });

  it("store a game's own statements with their move, and not for a try from a stale copy", async () => {
    const statements = (db) => [
      sql`update players set name = name || ${"!"}`.compile(db),
      sql`update sessions set daily = ${"never"} where id = ${"none"}`.compile(db),
    ];
    const games = [{ ...orchard, backend: () => ({ afterMoves: () => ({ statements }) }) }];
    const one = await openHall({}, games);
    const two = await openHall(one.store, games);
    const here = await one.open({ game: "orchard", name: "Pip" });
    const there = two.playerIn(here.welcome);

    await here.act("pole").expect(200);
    for (const player of [there, here, there]) await player.act("pick").expect(200);
    expect((await here.look()).turn).toBe(4);
    expect(await one.sql("select name from players")).toEqual([{ name: "Pip!!!!" }]);
  });

  it("catch a socket up when the listening connection has dropped", async () => {
    const [one, two] = await twoServers();
    const pip = await one.open({ game: "counting" });
    const line = await follow(two, pip);

    const listeners =
      "from pg_stat_activity where datname = current_database() and query like 'listen%'";
    expect(await one.sql(`select pg_terminate_backend(pid) ${listeners}`)).toHaveLength(2);
    await pip.act("whisper").expect(200);
    expect(texts((await line.next()).events)).toEqual(["Count 1."]);
  });

  it("tell of a move only the servers that have a socket on its session", async () => {
    const [one, two] = await twoServers();
    const [watched, unwatched] = [
      await one.open({ game: "counting" }),
      await one.open({ game: "counting" }),
    ];
    await follow(two, watched);
    await follow(one, unwatched);
    await expect.poll(() => one.sql("select server from presence")).toHaveLength(2);

    const spy = new pg.Client(one.store.DATABASE_URL).on("error", () => undefined);
    await spy.connect();
    onTestFinished(() => spy.end());
    const heard = [];
    spy.on("notification", ({ payload }) => heard.push(...payload.split(",").slice(1)));
    await spy.query("listen guildhall");
    for (const { server } of await one.sql("select server from presence"))
      await spy.query(`listen guildhall_${server}`);

    for (const player of [unwatched, watched]) await player.act("whisper").expect(200);
    await expect.poll(() => heard).toEqual([`session ${watched.id}`]);
  });

  it("store other sessions' moves while one session's row is held", async () => {
    const [one] = await twoServers();
    const [held, free] = [
      await one.open({ game: "counting" }),
      await one.open({ game: "counting" }),
    ];
    const rival = new pg.Client(one.store.DATABASE_URL).on("error", () => undefined);
    await rival.connect();
    await rival.query(`begin; select from sessions where id = '${held.id}' for update`);

    const [waiting, going] = [held, free].map((player) =>
      player.act("whisper").then(({ status }) => status),
    );
    expect(await Promise.race([waiting.then(() => "held"), going])).toBe(200);
    await rival.end();
    expect(await waiting).toBe(200);
  });

  it("keep all that one player earns by endings on both at once", async () => {
    const games = [
      { ...orchard, memory: { version: 1, next: (_state, _seat, games = 0) => games + 1 } },
    ];
    const one = await openHall({}, games);
    const halls = [one, await openHall(one.store, games)];
    const { token } = await one.open();
    await Promise.all(
      Array.from({ length: 12 }, async (_none, game) =>
        (await halls[game % 2].open({}, token)).playOn(),
      ),
    );
    expect(await one.sql("select value from memories")).toEqual([{ value: "12" }]);
  });

  it("show who is connected to the other, pass on chat, and close a logged-out socket there", async () => {
    const [one, two] = await twoServers();
    const [pip, mo] = await gather(one, 2);
    const [pips, mos] = [await follow(one, pip), await follow(two, mo)];
    await pips.next(({ seats }) => seats[1].connected);

    await pip.post("/chat", { text: "Hello there" });
    await mos.next(({ events }) => events.some(({ text }) => text.includes("Hello there")));
    await one.post("/logout", {}, mo.token).expect(204);
    expect(await mos.closed).toBe(4401);
    await pips.next(({ seats }) => !seats[1].connected);
  });

  it("stop showing a kicked player as connected, and show a watcher who takes a seat", async () => {
    const [one, two] = await twoServers();
    const [pip, mo] = await gather(one, 2, { visibility: "public" });
    const pips = await follow(one, pip);
    await follow(two, mo);
    await pips.next(({ seats }) => seats[1].connected);
    const connected = async () =>
      (await one.sql("select player_id from presence where player_id <> ''")).length;
    await expect.poll(connected, { timeout: 20_000 }).toBe(2);

    await pip.post("/party", { action: "kick", seat: 1 }).expect(200);
    await expect.poll(connected, { timeout: 20_000 }).toBe(1);
    await pip.post("/readmit", { name: "Mo" }).expect(200);
    await one.join(pip.welcome.code, undefined, mo.token);
    await expect
      .poll(async () => (await pip.look()).seats[1].connected, { timeout: 20_000 })
      .toBe(true);
  });

  it("count a host's requests to the other as presence", async () => {
    const pass = stopClock();
    const [one, two] = await twoServers({ TURN_SECONDS: "4" });
    const [pip, mo] = await setOut(one, 2);
    const takeOver = () => mo.post("/party", { action: "host", seat: 1 });
    pass(10);
    await two.playerIn(pip.welcome).look();
    await expect
      .poll(() => one.sql("select server from sightings"), { timeout: 20_000 })
      .toHaveLength(2);

    await expectProblem(takeOver(), 403, "not_host", "a moment ago");
    pass(5);
    await takeOver().expect(200);
  });

  it("make a timer's move once, whichever of them is alive", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const [one, two] = await twoServers();
    const [pip] = await setOut(one, 2);
    const there = two.playerIn(pip.welcome);
    const timerMoves = async () =>
      (await two.sql(`select moves from entries where moves like '%"timer"%'`)).length;

    for (const expected of [1, 2]) {
      const { turn } = (await there.act("1").expect(200)).body;
      if (expected === 2) await one.stop();
      vi.setSystemTime(Date.now() + 61_000);
      await expect.poll(async () => (await there.look()).turn, { timeout: 20_000 }).toBe(turn + 1);
      expect(await timerMoves()).toBe(expected);
    }
  });

  it("give a name to only one of two who enrol at once", async () => {
    const halls = await twoServers();
    const answers = await Promise.all(
      halls.map((hall) => hall.post("/players", { name: "Pip", password: "secret" })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  });
});
