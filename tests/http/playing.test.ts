import { describe, expect, it, onTestFinished, vi } from "vitest";
import { replayMatch } from "../../shared/engine/match.ts";
import { Replay, SessionPage } from "../../shared/protocol/session.ts";
import { expectProblem } from "../support/caller.ts";
import { orchard } from "../support/games.ts";
import { openHall } from "../support/server.ts";

it("lists the games", async () => {
  const { body } = await (await openHall()).get("/games").expect(200);
  expect(body.games.find(({ id }) => id === "orchard")).toEqual({
    id: "orchard",
    title: "The Orchard",
    blurb: expect.any(String),
    seats: { min: 1, max: 1 },
    bots: false,
    options: expect.objectContaining({ type: "object", properties: {} }),
  });
});

it("opens a game and makes a guest, from nothing but the game's id", async () => {
  const { body, headers } = await (
    await openHall()
  )
    .post("/sessions", { game: "orchard" })
    .expect(201);
  expect(body).toMatchObject({
    game: "orchard",
    status: "playing",
    turn: 0,
    seat: 0,
    seats: [{ seat: 0, name: "Wanderer", bot: false, connected: false, awaited: true }],
    code: expect.stringMatching(/^[A-Z\d]{6}$/),
    token: expect.any(String),
    result: null,
  });
  expect(headers.location).toBe(`/sessions/${body.id}`);
});

it("gives no new token to a player who has one", async () => {
  const hall = await openHall();
  const { token } = await hall.open({ name: "Pip" });
  const { welcome } = await hall.open({}, token);
  expect(welcome.token).toBeUndefined();
  expect(welcome.seats[0].name).toBe("Pip");
});

it("plays a whole game, whose answers add up to its story", async () => {
  const pip = await (await openHall()).open();
  const answers = await pip.playOn();

  expect(answers.map(({ turn }) => turn)).toEqual(answers.map((_answer, index) => index + 1));
  expect([pip.welcome, ...answers].flatMap(({ events }) => events)).toEqual(await pip.story());
  const { status, result, choices } = answers.at(-1);
  expect(status).toBe(result.apples >= 60 ? "won" : "lost");
  expect(choices).toEqual([]);
});

it.each(["pole", " POLE ", "2", 2])("takes %j as a choice", async (choice) => {
  const pip = await (await openHall()).open();
  expect((await pip.act({ choice }).expect(200)).body.view.tool).toBe("pole");
});

it("reads JSON whatever the content type, and an empty body as {}", async () => {
  const hall = await openHall();
  const form = await hall
    .call("post", "/sessions")
    .type("form")
    .send('\ufeff{"game":"orchard","name":"Zoë"}')
    .expect(201);
  expect(form.body.seats[0].name).toBe("Zoë");
  const empty = hall.call("post", `/sessions/${form.body.id}/action`, form.body.token).type("json");
  await expectProblem(empty.send(""), 400, "missing_choice");
});

it("keeps a name as text, without its control codes", async () => {
  const { welcome } = await (await openHall()).open({ name: " <b>\u001b[31mPip'--\u202e\n" });
  expect(welcome.seats[0].name).toBe("<b>Pip'--");
});

it("pages the events, oldest first", async () => {
  const pip = await (await openHall()).open({ game: "counting" });
  await pip.act({ amount: 3 }).expect(200);
  await pip.act({ choice: "add", amount: 60 }).expect(200);
  const page = async (query) => {
    const { events, more } = (await pip.get(`/events?${query}`).expect(200)).body;
    return [events.map(({ seq }) => seq), more];
  };

  expect(await page("limit=2")).toEqual([[1, 2], true]);
  expect(await page("after=2&limit=3")).toEqual([[3, 4, 5], true]);
  expect(await page("after=61&limit=2")).toEqual([[62, 63], false]);
  expect(await page("after=99")).toEqual([[], false]);
  expect((await pip.look()).events.at(-1).seq).toBe(63);
});

describe("seeds", () => {
  it("tell the same story for the same moves, and another for another seed", async () => {
    const hall = await openHall();
    const stories = [];
    for (const seed of ["one", "one", "two"]) {
      const pip = await hall.open({ seed });
      await pip.playOn();
      stories.push(await pip.story());
    }
    expect(stories[1]).toEqual(stories[0]);
    expect(stories[2]).not.toEqual(stories[0]);
  });

  it("stay secret until the end, when the replay re-runs every roll", async () => {
    const pip = await (await openHall()).open();
    await expectProblem(pip.get("/replay"), 409, "session_not_over");
    const answers = await pip.playOn();

    const replay = Replay.parse((await pip.get("/replay").expect(200)).body);
    expect(JSON.stringify([pip.welcome, answers])).not.toContain(replay.seed);
    expect(replayMatch(orchard, replay).told.map(({ event }) => event)).toEqual(await pip.story());
  });

  it("are shared for a UTC day, during which nobody can watch or replay", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-05-01T23:00:00Z") });
    onTestFinished(() => vi.useRealTimers());
    const hall = await openHall();
    const daily = { daily: true, visibility: "public" };
    const [pip, mo] = await Promise.all([hall.open(daily), hall.open(daily)]);

    expect((await hall.get("/sessions?live=true")).body.sessions).toEqual([]);
    await Promise.all([pip.playOn(), mo.playOn()]);
    expect(await pip.story()).toEqual(await mo.story());
    await expectProblem(hall.get(pip.path), 403, "daily_secret");
    await expectProblem(pip.get("/replay"), 403, "daily_secret");

    vi.setSystemTime(new Date("2030-05-02T00:00:01Z"));
    const next = await hall.open(daily);
    await next.leave().expect(204);
    const { seed } = (await hall.get(`${pip.path}/replay`).expect(200)).body;
    expect((await hall.stored()).daily_seeds.map((row) => row.seed === seed)).toEqual([
      true,
      false,
    ]);
  });
});

describe("watching", () => {
  it("shows a public game without its code, its choices or a seat's secrets", async () => {
    const hall = await openHall();
    const pip = await hall.open({ game: "counting", visibility: "public" });
    await pip.act("whisper").expect(200);
    await pip.act({ amount: 1 }).expect(200);

    const { body } = await hall.get(pip.path).expect(200);
    expect(body).toMatchObject({ seat: null, choices: [], events: [{ text: "Count 2." }] });
    expect(body.code).toBeUndefined();
    expect((await hall.get(`${pip.path}/events`)).body.events).toHaveLength(1);
    expect(await pip.story()).toHaveLength(2);
  });

  it.each(["", "/events", "/replay"])(
    "hides a private game's %j as if it did not exist",
    async (rest) => {
      const hall = await openHall();
      const [pip, mo] = [await hall.open(), await hall.open()];
      const missing = await expectProblem(
        hall.get(`/sessions/nothing${rest}`),
        404,
        "unknown_session",
      );
      expect((await hall.get(pip.path + rest)).body).toEqual(missing);
      expect((await hall.get(pip.path + rest, mo.token)).body).toEqual(missing);
    },
  );
});

it("lists a player's own games in pages, and public ones to anyone", async () => {
  const hall = await openHall();
  const first = await hall.open();
  const shown = await hall.open({ visibility: "public" }, first.token);
  await hall.open();
  await first.playOn();
  const list = async (query, token) => {
    const { sessions, more } = SessionPage.parse(
      (await hall.get(`/sessions?${query}`, token).expect(200)).body,
    );
    return [sessions.map(({ id }) => id), more];
  };

  expect(await list("limit=1", first.token)).toEqual([[first.id], true]);
  expect(await list("offset=1", first.token)).toEqual([[shown.id], false]);
  expect(await list("over=true", first.token)).toEqual([[first.id], false]);
  expect(await list("over=false", first.token)).toEqual([[shown.id], false]);
  expect(await list("live=true")).toEqual([[shown.id], false]);
  await expectProblem(hall.get("/sessions"), 401, "no_token");
});

it("abandons a game that its last player leaves, and keeps its story", async () => {
  const pip = await (await openHall()).open({ name: "Pip" });
  await pip.leave().expect(204);
  await pip.leave().expect(204);

  expect(await pip.look()).toMatchObject({ status: "abandoned", choices: [], result: null });
  expect((await pip.story()).filter(({ text }) => text.includes("abandoned"))).toHaveLength(1);
  await expectProblem(pip.act("pole"), 409, "session_over", "abandoned");
});
