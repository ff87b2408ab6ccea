import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { expireGuestGames } from "../../server/sessions/runtime/expiry.ts";
import { openStore } from "../../server/platform/store/store.ts";
import { run } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { FIXTURE_GAMES } from "../support/games.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

const inAnyOrder = (tables) =>
  // A restore enters itself in the admins' record.
  Object.entries({ ...tables, admin_log: [] }).map(([name, rows]) => [
    name,
    rows.map((row) => JSON.stringify(row)).sort(),
  ]);

describe("backup and restore", () => {
  it("work while the server runs, and lose nothing unless told to", async () => {
    const hall = await openHall();
    const guildhall = (...args) => run(args, { env: hall.store });
    const file = join(freshFolder(), "backup.sqlite");
    const pip = await hall.open({ game: "counting" });
    await pip.act({ amount: 1 }).set("Idempotency-Key", "k").expect(200);
    const before = await hall.stored();

    expect(await guildhall("backup", file)).toMatchObject({ code: 0 });
    expect((await guildhall("backup", file)).stderr).toContain("exists already");
    await pip.act({ amount: 10 }).expect(200);
    const line = await follow(hall, pip);

    expect((await guildhall("restore", file)).stderr).toContain("Add --replace");
    expect((await pip.look()).view.count).toBe(11);
    expect(await guildhall("restore", file, "--replace")).toMatchObject({ code: 0 });

    expect((await line.next()).view.count).toBe(1);
    expect(inAnyOrder(await hall.stored())).toEqual(inAnyOrder(before));
    expect(await hall.sql("select action from admin_log")).toEqual([{ action: "restore" }]);
    expect((await pip.act({ amount: 2 }).expect(200)).body.view.count).toBe(3);
  });

  it("copy a running server's SQLite file into another store, and refuse any other file", async () => {
    const source = await openHall({ DATA_DIR: freshFolder() });
    const target = await openHall();
    const pip = await source.open({ seed: "copy" });
    await pip.act("pole").expect(200);
    const restore = (file) => run(["restore", file], { env: target.store });

    const junk = join(freshFolder(), "junk");
    writeFileSync(junk, "not a database");
    expect(await restore(junk)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("cannot be read"),
    });
    expect(await restore(join(source.dataDir, "guildhall.sqlite"))).toMatchObject({ code: 0 });

    expect(inAnyOrder(await target.stored())).toEqual(inAnyOrder(await source.stored()));
    await target.playerIn(pip.welcome).act("pick").expect(200);
  });
});

it("expires only the old, unfinished games of guests", async () => {
  const hall = await openHall();
  const { token } = await hall.enrol("Pip", "secret");
  const [abandoned, finished, members] = [
    await hall.open(),
    await hall.open(),
    await hall.open({}, token),
  ];
  await finished.playOn();
  await hall.sql(
    `update sessions set updated_at = '${new Date(Date.now() - 91 * 24 * 3_600_000).toISOString()}'`,
  );
  const recent = await hall.open();

  const store = await openStore(hall.store, pino({ level: "silent" }));
  const forgotten = [];
  const games = new Map(FIXTURE_GAMES.map(({ id }) => [id, {}]));
  const live = { forget: (id) => forgotten.push(id) };
  await expireGuestGames({ config: { GUEST_DAYS: 0 }, store, live, games });
  expect(forgotten).toEqual([]);
  await expireGuestGames({ config: { GUEST_DAYS: 90 }, store, live, games });
  await store.close();

  expect(forgotten).toEqual([abandoned.id]);
  const left = (await hall.stored()).sessions.map(({ id }) => id);
  expect(left.sort()).toEqual([finished.id, members.id, recent.id].sort());
});
