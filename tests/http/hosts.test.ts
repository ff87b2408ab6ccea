import { describe, expect, it } from "vitest";
import { PartyCard } from "../../shared/protocol/party.ts";
import { expectProblem } from "../support/caller.ts";
import { stopClock } from "../support/clock.ts";
import { gather, playToEnd, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

const order = (player, action, seat) => player.post("/party", { action, seat });
const runsOf = async (hall, { token }) => (await hall.get("/me/runs", token).expect(200)).body.runs;
const setVisibility = (hall, { path, token }, visibility) =>
  hall.call("patch", path, token).send({ visibility }).expect(200);

describe("a game that has ended", () => {
  it.each(["kick", "mute", "unmute", "host"])("takes no order to %s", async (action) => {
    const party = await setOut(await openHall(), 2);
    await playToEnd(party);
    await expectProblem(order(party[0], action, 1), 409, "session_over");
  });

  it("stays with a player when the other deletes their account, and goes with the last", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2);
    await playToEnd([pip, mo]);

    await hall.call("delete", "/me", pip.token).expect(204);
    expect(await runsOf(hall, mo)).toMatchObject([{ id: mo.id }]);
    await mo.get("/replay").expect(200);
    expect((await mo.post("/again").expect(200)).body.expected).toBeUndefined();

    await hall.call("delete", "/me", mo.token).expect(204);
    expect((await hall.stored()).sessions).toEqual([]);
  });

  it("keeps the run of a player whom release 0.1 let the host kick afterwards", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2);
    await playToEnd([pip, mo]);
    const { id } = (await hall.get("/me", mo.token)).body;
    await hall.sql(`delete from members where player_id = '${id}'`);
    await hall.sql(`update sessions set record = replace(record, '"playerId":"${id}",', '')`);

    await hall.call("delete", "/me", pip.token).expect(204);
    expect(await runsOf(hall, mo)).toMatchObject([{ id: mo.id }]);
  });
});

describe("a removed player", () => {
  it("is told so in a public lobby, where a stranger is given the code", async () => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2, { visibility: "public" });
    const [stranger, mos] = [await follow(hall, { path: pip.path }), await follow(hall, mo)];
    const late = await follow(hall, { path: pip.path });
    await order(pip, "kick", 1).expect(200);

    const without = ({ seats }) => seats.length === 1;
    for (const seen of [await mos.next(without), await mo.look()])
      expect([seen.seat, seen.barred, seen.openCode]).toEqual([null, true, undefined]);
    for (const seen of [await stranger.next(without), await late.next(without)])
      expect([seen.barred, seen.removed, seen.openCode]).toEqual([
        undefined,
        undefined,
        pip.welcome.code,
      ]);
    const { say } = await expectProblem(mo.post("/chat", { text: "Why?" }), 403, "not_seated");
    expect(say).toBe("The host has removed you from this party.");
  });

  it("can be readmitted to a lobby by the host alone, and is told from a namesake", async () => {
    const hall = await openHall();
    const [pip, mo, ash] = await gather(hall, 3);
    const { code } = pip.welcome;
    await order(pip, "kick", 1).expect(200);
    const namesake = await hall.join(code, "Mo");
    expect((await order(pip, "kick", 2).expect(200)).body.removed).toEqual(["Mo", "Mo 2"]);
    expect((await ash.look()).removed).toBeUndefined();

    await expectProblem(ash.post("/readmit", { name: "Mo" }), 403, "not_host");
    expect((await pip.post("/readmit", { name: "Mo" }).expect(200)).body.removed).toEqual(["Mo 2"]);
    await expectProblem(pip.post("/readmit", { name: "Mo" }), 404, "unknown_player");
    expect((await hall.join(code, undefined, mo.token)).welcome.seat).toBe(2);
    await expectProblem(hall.post("/sessions/join", { code }, namesake.token), 403, "kicked");
  });

  it("gets their own seat back in a game, and their run at its end", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2);
    await order(pip, "kick", 1).expect(200);
    await pip.post("/readmit", { name: "Mo" }).expect(200);

    expect((await hall.join(pip.welcome.code, undefined, mo.token)).welcome.seat).toBe(1);
    await playToEnd([pip, mo]);
    expect(await runsOf(hall, mo)).toMatchObject([{ id: mo.id }]);
  });
});

describe("being the host", () => {
  it.each([
    ["leaves", (_hall, pip) => pip.leave()],
    ["deletes their account", (hall, pip) => hall.call("delete", "/me", pip.token)],
  ])("unmutes a player when the host %s", async (_how, go) => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2);
    await order(pip, "mute", 1).expect(200);
    await go(hall, pip).expect(204);

    const { body } = await mo.post("/chat", { text: "Free at last" }).expect(200);
    expect(body.seats).toMatchObject([{ host: true, muted: false }]);
  });

  it("is not for a bot, or a seat that a bot is keeping", async () => {
    const [pip, mo] = await setOut(await openHall(), 2);
    await mo.leave().expect(204);
    for (const seat of [1, 2])
      await expectProblem(order(pip, "host", seat), 422, "bad_seat", "A bot");
  });

  it.each([
    ["reading the game", (pip) => pip.get()],
    ["reading its story", (pip) => pip.get("/events")],
    ["chatting", (pip) => pip.post("/chat", { text: "Here" })],
    ["a refused move", (pip) => pip.act("spoon")],
    ["inviting", (pip) => pip.post("/invite", { player: "nobody" })],
    ["asking for the replay", (pip) => pip.get("/replay")],
    ["asking for the result", (pip) => pip.get("/result")],
    ["looking up the code", (pip, hall) => hall.get(`/parties/${pip.welcome.code}`, pip.token)],
  ])("is kept by %s, with no socket", async (_what, request) => {
    const pass = stopClock();
    const hall = await openHall({ TURN_SECONDS: "3" });
    const [pip, mo] = await setOut(hall, 2);
    pass(10);
    await request(pip, hall);
    pass(2);
    await expectProblem(order(mo, "host", 1), 403, "not_host", "in 1 s");
    pass(1);
    await order(mo, "host", 1).expect(200);
  });
});

it("keeps what was said in private from all who come once the lobby is listed", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 2);
  const say = (text) => pip.post("/chat", { text }).expect(200);
  await say("secret");
  const { body } = await setVisibility(hall, pip, "public");
  expect(texts(body.events)[0]).toContain("Earlier chat stays with the party.");
  await say("open");

  // The newcomer takes the number of a seat that heard it.
  await mo.leave().expect(204);
  const ash = await hall.join(pip.welcome.code, "Ash");
  await setVisibility(hall, pip, "private");
  await say("second secret");
  await setVisibility(hall, pip, "public");
  await pip.act("start").expect(200);

  async function heardBy(player) {
    const ways = [
      await player.story(),
      (await player.look()).events,
      (await follow(hall, player)).events(),
    ];
    const [first, ...others] = ways.map((events) => texts(events, "chat"));
    expect(others).toEqual([first, first]);
    return first;
  }
  expect(await heardBy(hall.playerIn({ id: pip.id }))).toEqual(["Pip: open"]);
  expect(await heardBy(ash)).toEqual(["Pip: open", "Pip: second secret"]);
  expect(await heardBy(pip)).toEqual(["Pip: secret", "Pip: open", "Pip: second secret"]);
  expect((await hall.get("/me/export", ash.token)).text).not.toContain("Pip: secret");
});

it("names, to the party alone, who is still to come to its next lobby", async () => {
  const hall = await openHall();
  const [pip, mo, ash] = await setOut(hall, 3, { seats: 3, visibility: "public" });
  await playToEnd([pip, mo, ash]);

  const { body } = await pip.post("/again").expect(200);
  expect(body.expected).toEqual(["Mo", "Ash"]);
  const seenBy = (token) => hall.playerIn({ id: body.id }, token).look();
  expect(await seenBy(undefined)).not.toHaveProperty("expected");
  expect([(await seenBy(undefined)).openCode, (await seenBy(mo.token)).openCode]).toEqual([
    undefined,
    body.code,
  ]);

  expect((await mo.post("/again").expect(200)).body.expected).toEqual(["Ash"]);
  await hall.playerIn(body, mo.token).leave().expect(204);
  expect((await ash.post("/again").expect(200)).body.expected).toBeUndefined();
});

describe("a code", () => {
  it("says what it leads to, and changes nothing", async () => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2, { seats: 3 });
    const path = `/parties/${pip.welcome.code.toLowerCase()}`;
    const card = { game: "picnic", title: "The Picnic", host: "Pip", seated: 2, size: 3 };
    const before = await hall.stored();

    expect(PartyCard.parse((await hall.get(path).expect(200)).body)).toEqual(card);
    expect((await hall.get(path, mo.token)).body).toEqual({ ...card, session: pip.id });
    expect(await hall.stored()).toEqual(before);

    await order(pip, "kick", 1).expect(200);
    await expectProblem(hall.get(path, mo.token), 403, "kicked");
    await pip.act("start").expect(200);
    await expectProblem(hall.get(path), 409, "session_started");
  });

  it("renames nobody when it is wrong", async () => {
    const hall = await openHall();
    const { token } = await hall.enrol("Pip");
    await expectProblem(hall.get("/parties/AAAAAA", token), 404, "unknown_code");
    await expectProblem(
      hall.post("/sessions/join", { code: "AAAAAA", name: "Mo" }, token),
      404,
      "unknown_code",
    );
    expect((await hall.get("/me", token)).body.name).toBe("Pip");
  });

  it.each([
    [
      "in full-width letters",
      (code) => code.replace(/./g, (sign) => String.fromCodePoint(sign.codePointAt(0) + 0xfee0)),
    ],
    ["with a full stop", (code) => `${code}.`],
    ["with a hidden character", (code) => `\u200b${code}`],
    [
      "as a link in a sentence",
      (code) => `Come! http://127.0.0.1:3000/join/${code}?from=chat. Now!`,
    ],
  ])("is found %s", async (_how, write) => {
    const hall = await openHall();
    const [pip] = await gather(hall, 1);
    expect((await hall.join(write(pip.welcome.code))).id).toBe(pip.id);
  });
});

describe("an invitation", () => {
  async function seeker(hall, name) {
    const player = await hall.enrol(name);
    await hall.call("patch", "/me", player.token).send({ looking: true }).expect(200);
    const invites = async (query = "") =>
      (await hall.get(`/me/invites${query}`, player.token)).body;
    return { ...player, invites };
  }

  it.each([
    ["leaving", (_pip, mo) => mo.leave()],
    ["a kick", (pip) => order(pip, "kick", 1)],
  ])("that was accepted does not return after %s", async (_what, part) => {
    const hall = await openHall();
    const [[pip], mo] = [await gather(hall, 1), await seeker(hall, "Mo")];
    await pip.post("/invite", { player: mo.id }).expect(204);
    const seated = await hall.join(pip.welcome.code, undefined, mo.token);
    await pip.post("/invite", { player: mo.id }).expect(204);

    await part(pip, seated);
    expect((await pip.look()).seats).toHaveLength(1);
    expect((await mo.invites()).invites).toEqual([]);
  });

  it("is one of a list that can be paged", async () => {
    const hall = await openHall();
    const mo = await seeker(hall, "Mo");
    for (let count = 0; count < 7; count++)
      await (await gather(hall, 1))[0].post("/invite", { player: mo.id }).expect(204);

    const pages = [await mo.invites("?limit=6"), await mo.invites("?offset=6")];
    expect(pages.map(({ invites, more }) => [invites.length, more])).toEqual([
      [6, true],
      [1, false],
    ]);
  });

  it("is not offered for the one who is searching", async () => {
    const hall = await openHall();
    const [pip] = [await seeker(hall, "Pip"), await seeker(hall, "Mo")];
    const found = async (token) =>
      (await hall.get("/players?looking=true", token).expect(200)).body.players
        .map(({ name }) => name)
        .sort();

    expect(await found(pip.token)).toEqual(["Mo"]);
    expect(await found("made-up")).toEqual(["Mo", "Pip"]);
  });
});
