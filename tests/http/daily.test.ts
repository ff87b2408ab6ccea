import { describe, expect, it } from "vitest";
import { UNRANKED } from "../../server/sessions/model/ranking.ts";
import { DailyStanding, RunPage } from "../../shared/protocol/history.ts";
import { expectProblem } from "../support/caller.ts";
import { stopClock } from "../support/clock.ts";
import { playToEnd } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

async function setUp(password = "open sesame") {
  const pass = stopClock();
  const hall = await openHall();
  const { token } = await hall.enrol("Pip", password || undefined);
  const get = async (path) => (await hall.get(path, token).expect(200)).body;
  const day = new Date().toISOString().slice(0, 10);
  return {
    hall,
    token,
    pass,
    day,
    get,
    open: () => hall.open({ daily: true }, token),
    standing: async () => DailyStanding.parse(await get("/daily/orchard")),
    runs: async (query = "") => RunPage.parse(await get(`/me/runs${query}`)),
    board: async () => (await get(`/leaderboards/orchard?day=${day}`)).entries,
  };
}

describe("the daily game", () => {
  it("offers the unfinished first try, though a later one is open too, and that try counts", async () => {
    const { day, open, standing, runs, board, get, pass } = await setUp();
    expect(await standing()).toEqual({ day });

    const first = await open();
    pass(1);
    const second = await open();
    expect([first.welcome.unranked, second.welcome.unranked]).toEqual([undefined, UNRANKED.later]);
    expect(await standing()).toEqual({ day, resume: first.id });
    expect((await get("/sessions")).sessions).toMatchObject([{ daily: day }, { daily: day }]);
    expect(await get("/daily/counting")).toEqual({ day });

    await first.playOn();
    expect(await standing()).toEqual({ day, resume: second.id, unranked: UNRANKED.later });
    pass(1);
    await second.playOn();
    expect(await standing()).toEqual({ day, unranked: UNRANKED.later });
    expect((await runs()).runs).toMatchObject([
      { id: second.id, daily: day, ranked: false, unranked: UNRANKED.later },
      { id: first.id, daily: day, ranked: true },
    ]);
    expect(await board()).toHaveLength(1);
  });

  it("tells only one of two tries that open together that it counts", async () => {
    const { open, standing } = await setUp();
    const tries = await Promise.all([open(), open(), open()]);
    const counted = tries.filter(({ welcome }) => !welcome.unranked);
    expect(counted.map(({ id }) => id)).toEqual([(await standing()).resume]);
  });

  it("warns a guest, and counts their try if they set a password before it ends", async () => {
    const { hall, token, day, open, standing, board } = await setUp("");
    expect((await hall.get("/daily/orchard")).body).toEqual({ day, unranked: UNRANKED.guest });
    expect(await standing()).toEqual({ day, unranked: UNRANKED.guest });
    const game = await open();
    const line = await follow(hall, game);
    expect(game.welcome.unranked).toBe(UNRANKED.guest);

    await hall.call("patch", "/me", token).send({ password: "open sesame" }).expect(200);
    expect((await line.next()).unranked).toBeUndefined();
    expect(await standing()).toEqual({ day, resume: game.id });
    await game.playOn();
    expect(await board()).toMatchObject([{ name: "Pip" }]);
  });

  it("does not count a try that a guest finished, or a later one", async () => {
    const { hall, token, day, open, standing, runs } = await setUp("");
    const game = await open();
    await game.playOn();
    await hall.call("patch", "/me", token).send({ password: "open sesame" }).expect(200);

    expect((await runs()).runs).toMatchObject([{ ranked: false, unranked: UNRANKED.guest }]);
    expect((await game.look()).unranked).toBe(UNRANKED.guest);
    expect(await standing()).toEqual({ day, unranked: UNRANKED.later });
  });

  it("does not count once midnight has opened the replays", async () => {
    const { hall, day, open, pass, runs, board } = await setUp();
    const [first, second] = [await open(), await open()];
    await second.leave().expect(204);
    await expectProblem(second.get("/replay"), 403, "daily_secret");

    pass(12 * 3600);
    await second.get("/replay").expect(200);
    expect((await first.look()).unranked).toBe(UNRANKED.late);
    await first.playOn();
    expect((await runs()).runs).toMatchObject([{ ranked: false, unranked: UNRANKED.late }]);
    expect(await board()).toEqual([]);

    await first.post("/share").expect(200);
    const { body } = await hall.get(`${first.path}/result`).expect(200);
    expect(body).toMatchObject({ daily: day, unranked: UNRANKED.late });
  });

  it("still counts, the next day, a try that ended on its own", async () => {
    const { open, pass } = await setUp();
    const game = await open();
    await game.playOn();
    pass(24 * 3600);
    expect((await game.look()).unranked).toBeUndefined();
  });

  it("warns each player of a party in its lobby, and a stranger only if it counts for nobody", async () => {
    const { hall, token } = await setUp();
    const pip = await hall.open({ game: "picnic", daily: true, seats: 2 }, token);
    const mo = await hall.join(pip.welcome.code, "Mo");
    expect([pip.welcome.unranked, mo.welcome.unranked]).toEqual([undefined, UNRANKED.guest]);

    await pip.act("start").expect(200);
    await playToEnd([pip, mo]);
    expect((await mo.post("/share").expect(200)).body.unranked).toBe(UNRANKED.guest);
    expect((await hall.get(`${pip.path}/result`).expect(200)).body.unranked).toBeUndefined();
  });
});

it("pages a player's runs, newest first, each with why it is unranked", async () => {
  const { hall, token, pass, runs } = await setUp();
  const ids = [];
  for (const request of [{}, { seed: "easy" }, {}]) {
    const game = await hall.open(request, token);
    await game.playOn();
    ids.push(game.id);
    pass(1);
  }

  expect(await runs("?limit=2")).toMatchObject({
    runs: [{ id: ids[2] }, { id: ids[1], unranked: UNRANKED.seeded }],
    more: true,
  });
  expect(await runs("?limit=2&offset=2")).toMatchObject({ runs: [{ id: ids[0] }], more: false });
});
