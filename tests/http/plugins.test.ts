import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Problem, requirePlayer, TOKEN_NEEDED } from "../../server/index.ts";
import { expectProblem } from "../support/caller.ts";
import { run } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { counting, picnic } from "../support/games.ts";
import { gather, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";

/** A game with a table, a route, a page and a part in each player's export. */
const guestbook = {
  ...counting,
  id: "guestbook",
  migrations: {
    "001-lines": [
      "create table lines (player_id text not null references players (id), words text not null)",
    ],
  },
  problems: { rude: "That was rude" },
  backend: ({ store }) => ({
    async routes(app) {
      app.post(
        "/guestbook",
        { schema: { security: TOKEN_NEEDED } },
        async ({ player, body: { words } }) => {
          if (words === "bum") throw new Problem(422, "rude", "Not in the guestbook.");
          const row = { player_id: requirePlayer(player).id, words };
          await store.write((db) => db.insertInto("lines").values(row).execute());
          return { words };
        },
      );
    },
    pages: { "/guestbook/:id": async (id) => ({ title: `Page ${id}`, description: "Sign here." }) },
    exportPlayer: async (db, { id }) => ({
      lines: await db.selectFrom("lines").select("words").where("player_id", "=", id).execute(),
    }),
    deletePlayer: (db, { id }) => db.deleteFrom("lines").where("player_id", "=", id).execute(),
  }),
};

describe("a game with a back end", () => {
  async function signed() {
    const hall = await openHall({}, [guestbook]);
    const { token } = await hall.enrol("Pip");
    await hall.post("/guestbook", { words: "Lovely." }, token).expect(200);
    return { hall, token };
  }

  it("has its own routes, errors, previews, export and deletion", async () => {
    const { hall, token } = await signed();
    await expectProblem(hall.post("/guestbook", { words: "bum" }, token), 422, "rude");
    expect((await hall.get("/openapi.json")).body.components.schemas.ProblemCode.enum).toContain(
      "rude",
    );
    expect((await hall.get("/guestbook/7").expect(200)).text).toContain("<title>Page 7</title>");
    expect((await hall.get("/me/export", token)).body.lines).toEqual([{ words: "Lovely." }]);

    await hall.call("delete", "/me", token).expect(204);
    expect(await hall.sql("select * from lines")).toEqual([]);
  });

  it("migrates its tables once, and is refused a database that is newer than it", async () => {
    const { hall } = await signed();
    const migrations = {
      ...guestbook.migrations,
      "002-stars": ["alter table lines add column stars integer"],
    };
    for (let start = 0; start < 2; start++) await hall.restart([{ ...guestbook, migrations }]);
    expect(await hall.sql("select words, stars from lines")).toEqual([
      { words: "Lovely.", stars: null },
    ]);
    await expect(hall.restart([guestbook])).rejects.toThrow(
      'newer release of "guestbook" (migration "002-stars")',
    );
  });

  it("has its tables backed up and restored by a command that has never loaded it", async () => {
    const { hall } = await signed();
    const file = join(freshFolder(), "backup.sqlite");
    const elsewhere = await openHall({}, [counting]);
    expect(await run(["backup", file], { env: hall.store })).toMatchObject({ code: 0 });
    // The header of a file that keeps no log, and so can be read from a folder that cannot be written.
    expect([...readFileSync(file).subarray(18, 20)]).toEqual([1, 1]);
    expect(await run(["restore", file], { env: elsewhere.store })).toMatchObject({ code: 0 });

    await elsewhere.restart([guestbook]);
    expect(await elsewhere.sql("select words from lines")).toEqual([{ words: "Lovely." }]);
  });

  it("is named as the reason when, unloaded, it cannot delete what a player wrote", async () => {
    const { hall, token } = await signed();
    await hall.restart([counting]);
    await expectProblem(
      hall.call("delete", "/me", token),
      409,
      "game_not_loaded",
      "not running now",
    );
    await hall.get("/me", token).expect(200);
  });
});

describe("a slow hook", () => {
  /** A party game whose hook of this name waits until it is let go, once `slow.on` is set. */
  async function slowHall(hook, answer) {
    const slow = { on: false, calls: 0, waiting: [] };
    const wait = (...args) => {
      if (!slow.on) return Promise.resolve(answer(...args));
      slow.calls += 1;
      return new Promise((resolve) => slow.waiting.push(() => resolve(answer(...args))));
    };
    slow.letGo = () => slow.waiting.splice(0).forEach((go) => go());
    slow.untilCalls = (calls) => expect.poll(() => slow.calls, { timeout: 20_000 }).toBe(calls);
    return { slow, hall: await openHall({}, [{ ...picnic, backend: () => ({ [hook]: wait }) }]) };
  }

  it("for a move lets chat and reads through, runs once, and is stored with the move", async () => {
    const { slow, hall } = await slowHall("prepareMove", (_session, move) => ({
      ...move,
      weather: "wet",
    }));
    const [pip, mo] = await setOut(hall, 2);
    slow.on = true;
    const moving = pip.act("1").set("Idempotency-Key", "k").then();
    await slow.untilCalls(1);

    await mo.post("/chat", { text: "Hurry up." }).expect(200);
    expect((await mo.look()).turn).toBe(1);
    slow.letGo();
    expect((await moving).body.turn).toBe(2);
    await pip.act("1").set("Idempotency-Key", "k").expect(200);
    await expectProblem(mo.act("nonsense"), 422, "unknown_choice");

    expect(slow.calls).toBe(1);
    expect(
      await hall.sql(`select revision from entries where moves like '%"weather":"wet"%'`),
    ).toHaveLength(1);
  });

  it("plays no move that has stopped being valid while it waited", async () => {
    const { slow, hall } = await slowHall("prepareMove", (_session, move) => move);
    const [pip, mo] = await setOut(hall, 2);
    slow.on = true;
    const moving = mo.act("1").then();
    await slow.untilCalls(1);

    await pip.post("/party", { action: "kick", seat: 1 }).expect(200);
    slow.letGo();
    await expectProblem(moving, 403, "kicked");
  });

  it("for a start lets a friend join meanwhile, and then prepares for them too", async () => {
    const { slow, hall } = await slowHall("prepare", ({ seats }) => ({ prepared: seats.length }));
    const [pip] = await gather(hall, 1);
    slow.on = true;
    const starting = pip.act("start").then();
    await slow.untilCalls(1);

    await hall.join(pip.welcome.code, "Mo");
    slow.letGo();
    await slow.untilCalls(2);
    slow.letGo();
    expect((await starting).body.status).toBe("playing");
    expect(JSON.parse((await hall.stored()).sessions[0].record).began.setup.prepared).toBe(2);
  });
});

describe("the sessions of a game that is no longer loaded", () => {
  it("are kept, are in no list, hold up no timer, and go on when it is back", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const other = { ...picnic, id: "other" };
    const hall = await openHall({}, [picnic, other]);
    const [pip] = await setOut(hall, 2, { visibility: "public" });
    const [host] = await gather(hall, 1, { visibility: "public" });
    await pip.act("1").expect(200);
    // More overdue sessions than the timer takes at once.
    await hall.sql(`with recursive copies (n) as (select 1 union all select n + 1 from copies where n < 250)
      insert into sessions select id || n, game, code || n, status, visibility, daily, open_since, deadline,
        revision, record, progress, updated_at from sessions, copies where id = '${pip.id}'`);

    await hall.restart([other]);
    for (const query of ["", "?live=true", "?open=true"])
      expect((await hall.get(`/sessions${query}`, pip.token).expect(200)).body.sessions).toEqual(
        [],
      );
    await expectProblem(pip.get(), 404, "unknown_game", "The game is kept");
    await expectProblem(
      hall.post("/sessions/join", { code: host.welcome.code }),
      404,
      "unknown_game",
    );

    const [ash] = await setOut(hall, 2, { game: "other" });
    const { turn } = (await ash.act("1").expect(200)).body;
    vi.setSystemTime(Date.now() + 61_000);
    await expect.poll(async () => (await ash.look()).turn, { timeout: 20_000 }).toBe(turn + 1);

    await hall.sql(`delete from sessions where length(id) > ${pip.id.length}`);
    await hall.restart([picnic]);
    vi.setSystemTime(Date.now() + 30_000);
    await expect.poll(async () => (await pip.look()).turn, { timeout: 20_000 }).toBe(3);
  });

  it("let a player delete their account, and end without them when it is back", async () => {
    const hall = await openHall({}, [picnic]);
    const [pip, mo] = await setOut(hall, 2);
    await hall.restart([counting]);
    await hall.call("delete", "/me", mo.token).expect(204);

    await hall.restart([picnic]);
    await pip.post("/party", { action: "kick", seat: 1 }).expect(200);
    await pip.playOn();
    expect(texts(await pip.story(), "party")).toContain(
      "The host has removed Mo. A bot takes over.",
    );
    expect((await hall.stored()).runs).toHaveLength(1);
  });
});
