import { pino } from "pino";
import { expect, it } from "vitest";
import { hashOfDocument, saveDocument } from "../../server/platform/store/documents.ts";
import { openStore } from "../../server/platform/store/store.ts";
import { sweepStore } from "../../server/sessions/runtime/expiry.ts";
import { hideSessions } from "../../server/sessions/storage/deletion.ts";
import { expectProblem } from "../support/caller.ts";
import { stopClock } from "../support/clock.ts";
import { orchard } from "../support/games.ts";
import { gather } from "../support/party.ts";
import { openHall } from "../support/server.ts";

const deleteGame = (hall, { id, token }) => hall.call("delete", `/me/sessions/${id}`, token);

it("refuses a move past the player's storage, until they delete a game", async () => {
  const hall = await openHall({ STORAGE_MB: "1" });
  const first = await hall.open({ game: "counting" });
  const second = await hall.open({ game: "counting" }, first.token);
  await first.act("shout").expect(200);
  await hall.restart();

  await expectProblem(second.act("shout"), 409, "storage_full", "DELETE /me/sessions/ID");
  expect((await second.look()).turn).toBe(0);
  const stranger = await hall.open({ game: "counting" });
  await stranger.act("shout").expect(200);

  await expectProblem(deleteGame(hall, first), 409, "session_not_over");
  await first.leave().expect(204);
  await expectProblem(
    deleteGame(hall, { ...first, token: stranger.token }),
    404,
    "unknown_session",
  );
  await deleteGame(hall, first).expect(204);
  await expectProblem(first.get(), 404, "unknown_session");
  expect(await hall.sql(`select 1 from entries where session_id = '${first.id}'`)).toEqual([]);
  await second.act("shout").expect(200);
});

it("lets a player leave whose storage is full", async () => {
  const hall = await openHall({ STORAGE_MB: "1" });
  const pip = await hall.open({ game: "counting" });
  await hall.sql("update storage_charges set bytes = 2000000");
  for (const amount of [100, 10, 1]) while ((await pip.act({ amount })).ok);
  await expectProblem(pip.act({ amount: 1 }), 409, "storage_full");
  await pip.leave().expect(204);
});

it("counts the documents that a player's games keep, playing again too", async () => {
  const text = "x".repeat(400_000);
  const reading = {
    ...orchard,
    async backend({ store }) {
      await store.write((db) => saveDocument(db, text));
      return { prepare: () => ({ documents: [hashOfDocument(text)] }) };
    },
  };
  const hall = await openHall({ STORAGE_MB: "1" }, [reading]);
  const pip = await hall.open();
  await pip.playOn();
  const again = hall.playerIn((await pip.post("/again").expect(200)).body, pip.token);
  await again.playOn();

  await expectProblem(again.post("/again"), 409, "storage_full");
  await expectProblem(hall.post("/sessions", { game: "orchard" }, pip.token), 409, "storage_full");
  await deleteGame(hall, pip).expect(204);
  await again.post("/again").expect(200);
});

it("leaves a shared game to the others when one player deletes it", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 2, { game: "picnic", seats: 2 });
  await pip.act("start").expect(200);
  for (const player of [pip, mo]) await player.leave().expect(204);
  const story = await mo.story();

  await deleteGame(hall, pip).expect(204);
  expect((await hall.get("/sessions", pip.token)).body.sessions).toEqual([]);
  expect(await mo.story()).toEqual(story);
  await deleteGame(hall, mo).expect(204);
  expect(await hall.stored()).toMatchObject({ sessions: [], entries: [], storage_charges: [] });
});

it("shows nothing of a deletion that was cut short, and finishes it at the next sweep", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting", visibility: "public" });
  const kept = await hall.open({}, pip.token);
  for (let shouts = 0; shouts < 3; shouts++) await pip.act("shout").expect(200);
  await hall.sql("insert into documents values ('left behind', 'text')");
  const store = await openStore(hall.store, pino({ level: "silent" }));
  await store.write((db) => hideSessions(db, [pip.id]));

  await expectProblem(pip.act({ amount: 1 }), 404, "unknown_session");
  await expectProblem(pip.get(), 404, "unknown_session");
  expect((await hall.get("/sessions?live=true")).body.sessions).toEqual([]);
  expect((await hall.get("/me/export", pip.token)).body.sessions).toMatchObject([{ id: kept.id }]);

  await sweepStore({ config: { GUEST_DAYS: 0 }, store });
  await store.close();
  expect(await hall.sql("select distinct session_id as id from entries")).toEqual([
    { id: kept.id },
  ]);
  expect(await hall.sql("select id from sessions")).toEqual([{ id: kept.id }]);
  expect(await hall.sql("select 1 from documents where hash = 'left behind'")).toEqual([]);
});

it("keeps only a player's latest request keys, by number, by size and by age", async () => {
  const wait = stopClock();
  const hall = await openHall();
  const { token } = await hall.enrol("Pip");
  const open = (key) => {
    wait(1);
    return hall.post("/sessions", { game: "orchard" }, token).set("idempotency-key", key);
  };
  const keys = async () =>
    (await hall.sql("select key from request_keys order by created_at")).map(({ key }) => key);

  await hall.sql(`with recursive up (n) as (select 100 union all select n + 1 from up where n < 399)
    insert into request_keys select id, '/', 'old ' || n, '', '{}', null, '2001-' || n from up, players`);
  await open("first").expect(201);
  const kept = await keys();
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([250, "old 151", "first"]);

  const long = "x".repeat(2_100_000);
  await hall.sql(`update request_keys set answer = '${long}' where key in ('old 300', 'old 301')`);
  const { id } = (await open("second").expect(201)).body;
  expect((await keys())[0]).toBe("old 300");

  const store = await openStore(hall.store, pino({ level: "silent" }));
  await sweepStore({ config: { GUEST_DAYS: 0 }, store });
  await store.close();
  expect(await keys()).toEqual(["first", "second"]);
  expect((await open("second").expect(201)).body.id).toBe(id);
});
