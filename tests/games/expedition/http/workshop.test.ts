import { describe, expect, it } from "vitest";
import { replayMatch } from "../../../../shared/engine/match.ts";
import { expedition } from "../../../../shared/games/expedition/game.ts";
import {
  Queue,
  RoomList,
  RoomPage,
  Simulation,
} from "../../../../shared/games/expedition/protocol/rooms.ts";
import { expectProblem } from "../../../support/caller.ts";
import { texts } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import { enrolAdmin, meet, publish, roomCalled } from "../workshop.ts";

const DOOR = roomCalled("The Door");
const BROKEN = DOOR.replace('chose="pull"', 'chose="pul"');

async function withAuthor() {
  const hall = await openHall();
  const pip = await hall.enrol("Pip");
  const put = (id, body, token = pip.token) => hall.call("put", `/rooms/${id}`, token).send(body);
  const browse = async (query, token = undefined) =>
    RoomList.parse((await hall.get(`/rooms?${query}`, token).expect(200)).body).rooms.map(
      ({ id }) => id,
    );
  return { hall, pip, put, browse };
}

describe("checking", () => {
  it("gives the problems, and is ok with warnings", async () => {
    const hall = await openHall();
    const check = async (xml) => (await hall.post("/rooms/check", { xml }).expect(200)).body;

    expect(await check(DOOR.replace("tags", 'next="the-dumbwaiter" tags'))).toEqual({
      ok: true,
      problems: [],
    });
    expect(await check(DOOR.replace("tags", 'next="nowhere" tags'))).toMatchObject({
      ok: true,
      problems: [{ severity: "warning" }],
    });
    expect(await check(BROKEN)).toMatchObject({
      ok: false,
      problems: [{ line: 5, column: 37, message: expect.stringContaining("'pull'") }],
    });
  });

  it("gives the same result for a room however it was saved, and however it is sent", async () => {
    const hall = await openHall();
    const clean = roomCalled("Café", { words: "“Entrez.”" });
    const utf16 = Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${clean}`, "utf16le");
    const windows = Buffer.from(clean.replaceAll("“", "\x93").replaceAll("”", "\x94"), "latin1");
    const files = [
      `\ufeff${clean}`,
      clean.replaceAll("\n", "\r\n"),
      clean.replaceAll("  ", "\t"),
      utf16,
      Buffer.from(utf16).swap16(),
      windows,
    ];
    const picks = async (request) => {
      const { events, view } = (await request.expect(201)).body;
      const player = hall.playerIn((await request).body);
      return [
        events[0].text,
        view.rooms[0],
        texts((await player.act("purse")).body.events, "narration").at(-1),
      ];
    };

    const expected = await picks(hall.post("/rooms/try", { xml: clean }));
    expect(expected).toMatchObject(["A Trial Run", { title: "Café" }, "“Entrez.”"]);
    for (const file of files) {
      expect(
        await picks(
          hall.call("post", "/rooms/try").type("application/xml").send(Buffer.from(file)),
        ),
      ).toEqual(expected);
    }
    expect(await picks(hall.call("post", "/rooms/try").type("form").send(clean))).toEqual(expected);
  });

  it.each([
    [{ xml: `<!DOCTYPE room [<!ENTITY a "aaaa">]>${DOOR}` }, 422, "bad_room", "DOCTYPE"],
    [{ xml: "<a>".repeat(20_000) }, 422, "bad_room", /nested|not closed/],
    [{ xml: DOOR + " ".repeat(66_000) }, 413, "too_big", "64 KiB"],
    [{ xml: " ".repeat(500_000) }, 413, "too_big", "64 KiB"],
    [{ xml: DOOR, runs: 10_001 }, 400, "invalid_request", '"runs" must be at most 10000'],
    [{ xml: DOOR, picks: ["kick"] }, 422, "unknown_choice", "push, pull"],
  ])("refuses simulation %# with its cause", async (body, status, code, cause) => {
    const { detail } = await expectProblem(
      (await openHall()).post("/rooms/simulate", body),
      status,
      code,
    );
    expect(detail).toMatch(cause);
  });
});

describe("simulating", () => {
  const simulate = async (hall, body) =>
    Simulation.parse((await hall.post("/rooms/simulate", { xml: DOOR, ...body }).expect(200)).body);

  it("finds that two or more of four random players pull 11 times in 16, and repeats for a seed", async () => {
    const hall = await openHall();
    const found = await simulate(hall, { runs: 10_000, seed: "a" });
    expect(Math.abs(found.successRate - 11 / 16)).toBeLessThan(0.02);
    expect(found.resolutions.map(({ line, share }) => [line, share])).toEqual([
      [5, found.successRate],
      [6, expect.closeTo(1 - found.successRate)],
    ]);
    expect(await simulate(hall, { runs: 10_000, seed: "a" })).toEqual(found);
  });

  it("takes a party and their picks", async () => {
    const found = await simulate(await openHall(), {
      party: [{ name: "Pip" }, { name: "Mo" }],
      picks: ["PULL", "pull"],
    });
    expect(found).toMatchObject({
      successRate: 1,
      transcript: "A door.\nPip picks: Pull\nMo picks: Pull\nPip and Mo pull.\nThe room is won.",
    });
  });

  it("lets a whole game be played while it runs", async () => {
    const hall = await openHall();
    const pip = await hall.open();
    const heavy =
      '<resolution><roll who="party" trait="wisdom" dc="1"/>' +
      '<change who="party" stat="gold" by="1"/>'.repeat(12) +
      "</resolution>";
    const finished = [];

    const slow = simulate(hall, {
      xml: DOOR.replace("<resolution", `${heavy.repeat(38)}<resolution`),
      runs: 5000,
    });
    await Promise.all([
      slow.then(() => finished.push("simulation")),
      pip.playOn().then(() => finished.push("game")),
    ]);
    expect(finished).toEqual(["game", "simulation"]);
  });
});

it("plays a trial of one room, which counts for nothing", async () => {
  const { hall, pip } = await withAuthor();
  const before = await hall.stored();
  const xml = DOOR.replaceAll("<text>", '<award who="party" quirk="Farmer"/><text>');
  const trial = hall.playerIn(
    (await hall.post("/rooms/try", { xml }, pip.token).expect(201)).body,
    pip.token,
  );

  expect((await trial.playOn()).at(-1).result).toMatchObject({ won: true, roomsEntered: 1 });
  expect(await hall.stored()).toMatchObject({
    players: before.players,
    rooms: before.rooms,
    bests: [],
    room_plays: [],
  });
});

describe("a room", () => {
  it("gets a unique, lasting id from its first title", async () => {
    const { hall, pip, put } = await withAuthor();
    expect(RoomPage.parse(await publish(hall, pip, DOOR))).toMatchObject({
      id: "the-door",
      revision: 1,
      author: { name: "Pip" },
    });
    expect((await put("the-door", { xml: roomCalled("The Hatch") })).body).toMatchObject({
      id: "the-door",
      title: "The Hatch",
      revision: 2,
    });

    await hall.call("delete", "/rooms/the-door", pip.token).expect(204);
    await expectProblem(hall.get("/rooms/the-door", pip.token), 404, "unknown_room");
    const twins = await Promise.all(
      [DOOR, DOOR, roomCalled("Check")].map((xml) => publish(hall, pip, xml)),
    );
    expect(twins.map(({ id }) => id).sort()).toEqual(["check-2", "the-door-2", "the-door-3"]);
  });

  it("is not published with errors, but is kept as a draft that only its author sees", async () => {
    const { hall, pip, put, browse } = await withAuthor();
    const { problems } = await expectProblem(
      hall.post("/rooms", { xml: BROKEN }, pip.token),
      422,
      "bad_room",
      "line 5",
    );
    expect(problems).toHaveLength(1);

    const torn = DOOR.slice(0, 70);
    expect(await publish(hall, pip, torn, true)).toMatchObject({
      id: "the-door",
      xml: torn,
      published: false,
      draft: true,
    });
    await expectProblem(hall.get("/rooms/the-door"), 404, "unknown_room");
    expect([
      await browse("author=me", pip.token),
      await browse(`author=${pip.id}`),
      await browse("q=door&tag=trial"),
    ]).toEqual([["the-door"], [], []]);

    await put("the-door", { xml: DOOR }).expect(200);
    await put("the-door", { xml: BROKEN, draft: true }).expect(200);
    expect((await hall.get("/rooms/the-door")).body).toMatchObject({ xml: DOOR, draft: false });
    expect((await hall.get("/rooms/the-door", pip.token)).body).toMatchObject({
      xml: BROKEN,
      draft: true,
    });
  });

  it("is changed only by its author", async () => {
    const { hall, pip, put } = await withAuthor();
    const mo = await hall.enrol("Mo");
    await publish(hall, pip, DOOR);
    await expectProblem(hall.post("/rooms", { xml: DOOR }), 401, "no_token");
    await expectProblem(put("the-door", { xml: DOOR }, mo.token), 403, "not_author");
    await expectProblem(put("the-dumbwaiter", { xml: DOOR }), 403, "not_author");
    await expectProblem(hall.call("delete", "/rooms/the-door", mo.token), 403, "not_author");
  });

  it("can be edited and deleted without changing a game in progress or its replay", async () => {
    const { hall, pip, put } = await withAuthor();
    await publish(hall, pip, DOOR);
    const mo = await meet(hall, "trial");
    await put("the-door", {
      xml: roomCalled("The Hatch", { words: "A hatch." }).replaceAll("pu", "shru"),
    }).expect(200);
    await hall.call("delete", "/rooms/the-door", pip.token).expect(204);
    await hall.restart();

    expect((await mo.look()).view.options.map(({ id }) => id)).toEqual(["push", "pull"]);
    await mo.playOn();
    const replayed = replayMatch(expedition, (await mo.get("/replay")).body).told.filter(
      ({ audience }) => !audience || audience.includes(0),
    );
    expect(texts(replayed.map(({ event }) => event))).toEqual(texts(await mo.story()));
  });

  it("is found by tag, author and words, in pages", async () => {
    const { hall, pip, browse } = await withAuthor();
    await publish(
      hall,
      pip,
      roomCalled("Zéppelin's Hangar", {
        tags: "Airship, odd",
        words: "It is 100% full of custard.",
      }),
    );
    const found = ["zeppelins-hangar"];

    for (const query of [
      "tag=AIRSHIP",
      "q=zepp",
      "q=CUSTARD+hang",
      "q=custard&tag=odd",
      `author=${pip.id}`,
      "limit=1",
    ]) {
      expect(await browse(query), query).toEqual(found);
    }
    for (const query of [
      "q=custard&tag=sea",
      "q=%25",
      "q=zepp+troll",
      "author=nobody",
      "tag=' or 1=1",
    ]) {
      expect(await browse(query), query).toEqual([]);
    }
    expect(
      new Set([...(await browse("limit=40")), ...(await browse("limit=40&offset=40"))]).size,
    ).toBe(75);
  });
});

it("takes one rating from each who played a room, never from its author, and keeps them through an edit", async () => {
  const { hall, pip, put } = await withAuthor();
  await publish(hall, pip, DOOR);
  const rate = ({ token }, feedback) => hall.post("/rooms/the-door/feedback", feedback, token);
  const [mo, ash, author] = [
    await meet(hall, "trial"),
    await meet(hall, "trial"),
    await meet(hall, "trial", pip.token),
  ];
  await expectProblem(rate(mo, { stars: 5 }), 403, "not_played");
  for (const player of [mo, ash, author]) await player.act("push").expect(200);

  await expectProblem(rate(pip, { stars: 5 }), 403, "own_room");
  await expectProblem(rate(mo, { stars: 6 }), 400, "invalid_request", "at most 5");
  await expectProblem(
    rate(mo, { stars: 5, comment: "<b>" }),
    400,
    "invalid_request",
    "Made us laugh",
  );
  await rate(mo, { stars: 1, comment: "Too harsh" }).expect(200);
  await rate(mo, { stars: 5, comment: "Made us laugh" }).expect(200);
  await rate(ash, { stars: 4 }).expect(200);

  const { body } = await put("the-door", { xml: roomCalled("The Hatch") });
  expect(body).toMatchObject({
    plays: 3,
    stars: 4.5,
    ratings: 2,
    comments: [{ comment: "Made us laugh", count: 1 }],
  });
  expect((await hall.get("/me/history", pip.token)).body.happenings).toHaveLength(2);
});

describe("the admins", () => {
  it("see reported and badly rated rooms, and a flagged room stays out until they restore it", async () => {
    const { hall, pip, put, browse } = await withAuthor();
    const admin = await enrolAdmin(hall);
    await publish(hall, pip, DOOR);
    const mo = await meet(hall, "trial");
    await mo.act("push");
    await hall.post("/rooms/the-door/feedback", { stars: 1 }, mo.token).expect(200);
    await hall.post("/rooms/the-door/report", { reason: "Rude" }, mo.token).expect(204);
    const queue = async () =>
      Queue.parse((await hall.get("/admin/rooms", admin.token).expect(200)).body);

    await expectProblem(hall.get("/admin/rooms", pip.token), 403, "not_admin");
    await expectProblem(hall.post("/rooms/the-door/flag", {}, pip.token), 403, "not_admin");
    expect(await queue()).toMatchObject({
      reported: [{ id: "the-door", reasons: ["Rude"] }],
      worst: [{ id: "the-door" }],
      flagged: [],
    });

    await hall.post("/rooms/the-door/flag", {}, admin.token).expect(200);
    expect((await put("the-door", { xml: roomCalled("The Nice Door") })).body.flagged).toBe(true);
    expect(await queue()).toMatchObject({ reported: [], worst: [], flagged: [{ id: "the-door" }] });
    expect(await browse("tag=trial")).toEqual([]);
    await expectProblem(
      hall.post("/sessions", { game: "expedition", options: { tag: "trial" } }),
      404,
      "unknown_tag",
    );

    await hall.call("delete", "/rooms/the-door/flag", admin.token).expect(200);
    expect(await browse("tag=trial")).toEqual(["the-door"]);
    await hall.call("delete", "/rooms/the-door", admin.token).expect(204);
  });

  it("can flag a shipped room out of pre-made dungeons, waiting lobbies and its leader's wake", async () => {
    const hall = await openHall();
    const lobby = await hall.open({
      game: "expedition",
      seats: 2,
      options: { dungeon: "dinner-is-served" },
    });
    await hall.post("/rooms/who-ate-the-pie/flag", {}, (await enrolAdmin(hall)).token).expect(200);
    await hall.restart();

    const views = [(await lobby.act("start")).body.view];
    for (let game = 0; game < 5; game++)
      views.push(
        (await hall.open({ game: "expedition", options: { tag: "kitchen" } })).welcome.view,
      );
    for (const { rooms } of views)
      expect(new Set(rooms.map(({ id }) => id)).add("who-ate-the-pie").size).toBe(11);
  });
});

it("keeps players' rooms out of shipped-only and daily dungeons", async () => {
  const { hall, pip } = await withAuthor();
  await publish(hall, pip, DOOR);
  for (const request of [
    { options: { tag: "trial", rooms: "shipped" } },
    { daily: true, options: { tag: "trial" } },
  ]) {
    await expectProblem(
      hall.post("/sessions", { game: "expedition", ...request }),
      404,
      "unknown_tag",
    );
  }
});
