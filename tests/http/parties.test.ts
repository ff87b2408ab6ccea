import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ALLOWANCES } from "../../server/platform/http/allowances.ts";
import { expectProblem } from "../support/caller.ts";
import { gather, playRound, playToEnd, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

const namesIn = ({ seats }) => seats.map(({ name }) => name);

describe("a lobby", () => {
  it("shows everyone's traits, and lets only the host start", async () => {
    const [pip, mo] = await gather(await openHall(), 2);
    expect(mo.welcome).toMatchObject({
      status: "lobby",
      seat: 1,
      choices: [],
      code: pip.welcome.code,
    });
    for (const { traits } of mo.welcome.seats) {
      expect(Object.values(traits).sort((one, other) => other - one)).toEqual([
        15, 14, 13, 12, 10, 8,
      ]);
    }
    await expectProblem(mo.act("start"), 403, "not_host");

    const { body } = await pip.act({ choice: "start", turn: 0 }).expect(200);
    expect(body.seats.map(({ bot }) => bot)).toEqual([false, false, true, true]);
    await expectProblem(pip.act({ choice: "1", turn: 0 }), 409, "stale_turn");
  });

  it("reads a code in any letter case, gives the same seat twice, and tells namesakes apart", async () => {
    const hall = await openHall();
    const [pip] = await gather(hall, 1);
    const code = pip.welcome.code.toLowerCase().replace(/^.../, " $&-");
    const twin = await hall.join(code, "pip");
    const before = await hall.stored();

    const again = await hall.join(code, undefined, twin.token);
    expect([again.welcome.seat, again.welcome.token]).toEqual([1, undefined]);
    expect(namesIn(again.welcome)).toEqual(["Pip", "pip 2"]);
    expect(await hall.stored()).toEqual(before);
  });

  it("gives its last seat to only one of those who race for it", async () => {
    const hall = await openHall();
    const [pip] = await gather(hall, 3);
    const answers = await Promise.all(
      [1, 2, 3].map(() => hall.post("/sessions/join", { code: pip.welcome.code })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await hall.stored()).players).toHaveLength(4);
  });

  it("is listed with its code while it is public and has room", async () => {
    const hall = await openHall();
    const [pip] = await gather(hall, 1, { seats: 2 });
    const listed = async () => (await hall.get("/sessions?open=true").expect(200)).body.sessions;
    expect(await listed()).toEqual([]);

    await hall.call("patch", pip.path, pip.token).send({ visibility: "public" }).expect(200);
    const [{ code }] = await listed();
    await hall.join(code);
    expect(await listed()).toEqual([]);
  });

  it("lets the host change its options to ones that the game has", async () => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2);
    const change = (player, place) =>
      hall.call("patch", pip.path, player.token).send({ options: { place } });

    await expectProblem(change(mo, "roof"), 403, "not_host");
    await expectProblem(change(pip, "narnia"), 400, "invalid_request", "beach");
    await change(pip, "beach").expect(200);
    expect((await pip.act("start")).body.view.place).toBe("beach");
    await expectProblem(change(pip, "roof"), 409, "session_started");
  });

  it("makes invite links with PUBLIC_URL, for the seated only", async () => {
    const hall = await openHall({ PUBLIC_URL: "https://games.test" });
    const [pip] = await gather(hall, 1, { visibility: "public" });
    expect(pip.welcome.invite).toBe(`https://games.test/join/${pip.welcome.code}`);
    await pip.act("start").expect(200);
    expect((await hall.get(pip.path).expect(200)).text).not.toContain(pip.welcome.code);
  });
});

describe("joining", () => {
  const aDayLater = () => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 3_600_000 });
    onTestFinished(() => vi.useRealTimers());
  };

  it.each([
    ["a wrong code", () => ({ code: "AAAAAA" }), 404, "unknown_code", "No party"],
    ["a bad token", () => ({ token: "made-up" }), 401, "bad_token", "not known"],
    [
      "a full party",
      async (hall, pip) => void (await hall.join(pip.welcome.code)),
      409,
      "session_full",
      "all 2 seats",
    ],
    [
      "a started game",
      async (_hall, pip) => void (await pip.act("start")),
      409,
      "session_started",
      "set out",
    ],
    [
      "an ended game",
      async (_hall, pip) => void (await pip.leave()),
      409,
      "session_over",
      "expired",
    ],
    ["a day-old lobby", aDayLater, 409, "session_over", "expired"],
  ])("with %s takes no seat, and locks nobody out", async (_name, arrange, ...problem) => {
    const hall = await openHall();
    const [pip] = await gather(hall, 1, { seats: 2 });
    const { code = pip.welcome.code, token } = (await arrange(hall, pip)) ?? {};
    const before = await hall.stored();

    await expectProblem(hall.post("/sessions/join", { code }, token), ...problem);
    expect(await hall.stored()).toEqual(before);
    expect((await hall.join(pip.welcome.code, undefined, pip.token)).welcome.seat).toBe(0);
  });

  it("limits wrong codes, and counts no right one", async () => {
    const hall = await openHall();
    const [pip] = await gather(hall, 1);
    const { max } = ALLOWANCES.code;
    for (let join = 0; join <= max; join++) await hall.join(pip.welcome.code, undefined, pip.token);

    const guesses = await Promise.all(
      Array.from({ length: max + 5 }, () => hall.post("/sessions/join", { code: "A" })),
    );
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(5);
    await pip.act("start").expect(200);
  });
});

it("keeps a player connected until the last of their tabs closes", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 2);
  const host = await follow(hall, pip);
  const tabs = [await follow(hall, mo), await follow(hall, mo)];
  expect((await host.next()).seats[1].connected).toBe(true);

  tabs[0].socket.close();
  await tabs[0].closed;
  await pip.post("/chat", { text: "Still there?" });
  expect((await tabs[1].next()).seats[1].connected).toBe(true);
  tabs[1].socket.close();
  await host.next(({ seats }) => !seats[1].connected);
});

describe("chat", () => {
  it("costs no turn, makes nobody's pick stale, and stays text", async () => {
    const [pip, mo] = await setOut(await openHall(), 2);
    const { body } = await mo.post("/chat", { text: "<b>hi</b>\u001b[2J\nthere" }).expect(200);
    expect(body).toMatchObject({
      turn: 1,
      events: [{ type: "chat", seat: 1, text: "Mo: <b>hi</b> there" }],
    });
    await pip.act({ choice: "1", turn: 1 }).expect(200);
  });

  it("is for the seated who are not muted", async () => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2, { visibility: "public" });
    const text = { text: "hi" };
    await expectProblem(
      hall.post(`${pip.path}/chat`, text, (await hall.open()).token),
      403,
      "not_seated",
    );
    await expectProblem(mo.post("/chat", { text: " " }), 400, "invalid_request", "blank");

    await pip.post("/party", { action: "mute", seat: 1 }).expect(200);
    await expectProblem(mo.post("/chat", text), 403, "muted");
    await pip.post("/party", { action: "unmute", seat: 1 }).expect(200);
    await mo.post("/chat", text).expect(200);
  });
});

describe("the host", () => {
  it.each([
    ["a lobby, which frees the seat", gather, 3],
    ["a game, where a bot takes it", setOut, 4],
  ])("can kick a player from %s", async (_where, arrange, seats) => {
    const hall = await openHall();
    const [pip, mo, ash] = await arrange(hall);
    const line = await follow(hall, mo);
    await expectProblem(ash.post("/party", { action: "kick", seat: 1 }), 403, "not_host");
    await expectProblem(pip.post("/party", { action: "kick", seat: 0 }), 422, "bad_seat");
    await expectProblem(pip.post("/party", { action: "kick", seat: 9 }), 404, "unknown_seat");

    const { body } = await pip.post("/party", { action: "kick", seat: 1 }).expect(200);
    expect([body.seats.length, body.seats.filter(({ bot }) => !bot).length]).toEqual([seats, 3]);
    expect(await line.closed).toBe(4403);
    await expectProblem(mo.get(), 403, "kicked");
    await expectProblem(
      hall.post("/sessions/join", { code: pip.welcome.code }, mo.token),
      403,
      "kicked",
    );
    expect((await hall.get("/sessions", mo.token)).body.sessions).toEqual([]);
  });

  it("kicks only the player who was meant, when a click is repeated", async () => {
    const [pip] = await gather(await openHall(), 3);
    const kick = () => pip.post("/party", { action: "kick", seat: 1, name: "Mo" });
    await kick().expect(200);
    await expectProblem(kick(), 422, "bad_seat", "Mo is no longer");
  });

  it("has muted a player for good, even one who leaves and joins again", async () => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2);
    await pip.post("/party", { action: "mute", seat: 1 }).expect(200);
    await mo.leave();
    await hall.join(`https://games.test/join/${pip.welcome.code}`, undefined, mo.token);
    await expectProblem(mo.post("/chat", { text: "hi" }), 403, "muted");
  });

  it("can hand over, and does so by leaving", async () => {
    const [pip, mo, ash] = await gather(await openHall(), 3);
    await pip.post("/party", { action: "host", seat: 2 }).expect(200);
    expect((await ash.look()).choices).toMatchObject([{ id: "start" }]);

    await ash.leave().expect(204);
    await pip.leave().expect(204);
    expect(await mo.look()).toMatchObject({ seat: 0, seats: [{ name: "Mo", host: true }] });
  });

  it("can be replaced only after being gone for TURN_SECONDS", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const [, mo] = await gather(await openHall(), 2);
    const takeOver = () => mo.post("/party", { action: "host", seat: 1 });

    await expectProblem(takeOver(), 403, "not_host", "in 60 s");
    vi.setSystemTime(Date.now() + 60_000);
    await takeOver().expect(200);
    await mo.act("start").expect(200);
  });
});

describe("leaving a game", () => {
  it("hands the seat to a bot at once, until its player joins again", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2);
    await pip.act("1").expect(200);
    await mo.leave().expect(204);
    expect(await pip.look()).toMatchObject({
      view: { round: 2 },
      seats: [{}, { bot: true, left: true }, {}, {}],
    });
    await expectProblem(mo.act("1"), 403, "not_seated", pip.welcome.code);

    await hall.join(pip.welcome.code, undefined, mo.token);
    expect((await pip.look()).seats[1]).toMatchObject({ bot: false, left: false });
  });

  it("stops the game when the last person goes", async () => {
    const party = await setOut(await openHall(), 2);
    for (const player of party) await player.leave().expect(204);
    expect(await party[0].look()).toMatchObject({
      status: "abandoned",
      turn: 1,
      view: { round: 1 },
    });
  });
});

it("plays again with the same party in one new lobby, however many ask at once", async () => {
  const hall = await openHall();
  const party = await setOut(hall, 3, { options: { place: "roof" } });
  await expectProblem(party[0].post("/again"), 409, "session_not_over");
  await playToEnd(party);

  const answers = await Promise.all(party.map((player) => player.post("/again").expect(200)));
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  const next = party.map((player, index) => hall.playerIn(answers[index].body, player.token));
  const lobby = await next[0].look();
  expect(namesIn(lobby).sort()).toEqual(["Ash", "Mo", "Pip"]);
  expect(texts(await party[1].story()).at(-1)).toContain("wants another go");

  await next[answers.findIndex(({ body }) => body.seat === 0)].act("start").expect(200);
  expect((await playRound(next)).view.place).toBe("roof");
});

it("keeps the party's seats in its next lobby from newcomers", async () => {
  const hall = await openHall();
  const [pip, mo] = await setOut(hall, 2, { seats: 2 });
  await playToEnd([pip, mo]);

  const { code } = (await pip.post("/again").expect(200)).body;
  await expectProblem(hall.post("/sessions/join", { code }), 409, "session_full", "kept");
  await mo.post("/again").expect(200);
});
