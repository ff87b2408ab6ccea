import { expect, it, onTestFinished, vi } from "vitest";
import { PING_MS } from "../../server/platform/http/sockets.ts";
import { firstChoice } from "../support/caller.ts";
import { openHall } from "../support/server.ts";
import { connect, follow } from "../support/socket.ts";

it("plays a whole game, answering each action under its ref", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const line = await follow(hall, pip);

  let update = line.heard[0];
  expect(update).toMatchObject({ type: "update", seat: 0, seats: [{ connected: true }] });
  while (update.status === "playing") {
    update = await line.ask({ type: "action", ref: `r${update.turn}`, ...firstChoice(update) });
  }
  expect(update.result.rank).toEqual(expect.any(String));
  expect(line.events()).toEqual(await pip.story());
});

it("needs no hello after an Authorization header, and passes on moves made over HTTP", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const headers = { authorization: `Bearer ${pip.token}` };
  const line = await connect(hall.url, `${pip.path}/stream?after=2`, { headers });

  expect((await line.next()).events).toEqual(pip.welcome.events.slice(2));
  const { body } = await pip.act("pole").expect(200);
  expect(await line.next()).toEqual({ type: "update", ...body });
});

it("says so when a hello comes too late to choose where the stream begins", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const headers = { authorization: `Bearer ${pip.token}` };
  const line = await connect(hall.url, `${pip.path}/stream`, { headers });
  await line.next();

  line.send({ type: "hello" });
  line.send({ type: "hello", after: 2 });
  expect(await line.next()).toMatchObject({ code: "late_hello", status: 400 });
  expect(await line.ask({ type: "action", ref: "r", choice: "1" })).toMatchObject({ turn: 1 });
});

it("gives each event once and in order across reconnects, while moves keep coming", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting" });
  await pip.act({ amount: 450 }).expect(200);
  const moving = Promise.all(Array.from({ length: 60 }, () => pip.act({ amount: 3 }).expect(200)));

  const seqs = [];
  for (let visit = 0; visit < 12; visit++) {
    if (visit === 11) await moving;
    const line = await follow(hall, pip, seqs.at(-1));
    line.socket.terminate();
    await line.closed;
    seqs.push(...line.events().map(({ seq }) => seq));
  }
  expect(seqs).toEqual(Array.from({ length: 630 }, (_event, index) => index + 1));
});

it("plays a repeated ref once, and sends none of its events twice", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const action = { type: "action", ref: "r", choice: "1" };
  const { events } = await (await follow(hall, pip)).ask(action);

  const again = await follow(hall, pip, events.at(-1).seq);
  expect(await again.ask(action)).toMatchObject({ type: "update", turn: 1, events: [] });
  expect(await again.ask({ ...action, choice: "2" })).toMatchObject({ code: "key_reused" });
});

it("takes a hello and actions sent without waiting, in order", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting" });
  const line = await connect(hall.url, `${pip.path}/stream`);
  line.send({ type: "hello", token: pip.token });
  for (let turn = 0; turn < 49; turn++) line.send({ type: "action", choice: "whisper", turn });

  const last = await line.ask({ type: "action", ref: "last", choice: "whisper", turn: 49 });
  expect(last.view).toEqual({ count: 50 });
});

it.each([
  ["{", "malformed_json", undefined],
  [{ type: "dance" }, "invalid_request", undefined],
  [{ type: "action", ref: "r", chioce: "1" }, "invalid_request", "r"],
  [{ type: "action", ref: "r", choice: "spoon" }, "unknown_choice", "r"],
  [{ type: "action", ref: "r", choice: "1", turn: 9 }, "stale_turn", "r"],
])("answers %j with %s, and stays open", async (message, code, ref) => {
  const hall = await openHall();
  const line = await follow(hall, await hall.open());
  line.send(message);

  const error = await line.next();
  expect([error.type, error.code, error.ref]).toEqual(["error", code, ref]);
  expect(await line.ask({ type: "action", ref: "ok", choice: "1" })).toMatchObject({ turn: 1 });
});

it.each([
  [{ type: "hello", token: "made-up" }, "bad_token", 4401],
  [{ type: "hello" }, "unknown_session", 4404],
  [{ type: "action", choice: "1" }, "no_hello", 4400],
])(
  "refuses the opening %j, and the real player notices nothing",
  async (message, code, closing) => {
    const hall = await openHall();
    const pip = await hall.open();
    const real = await follow(hall, pip);
    const other = await connect(hall.url, `${pip.path}/stream`);
    other.send(message);

    expect(await other.closed).toBe(closing);
    expect(other.heard).toMatchObject([{ type: "error", code }]);
    await real.ask({ type: "action", ref: "r", choice: "1" });
    expect(real.heard).toMatchObject([{ turn: 0 }, { turn: 1, seats: [{ connected: true }] }]);
  },
);

it("takes no token from a URL", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  await expect(connect(hall.url, `${pip.path}/stream?token=${pip.token}`)).rejects.toThrow("400");
});

it("lets a spectator see who is connected and what is public, but not move", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting", visibility: "public" });
  const spectator = await follow(hall, { path: pip.path });

  const player = await follow(hall, pip);
  expect((await spectator.next()).seats[0].connected).toBe(true);
  await player.ask({ type: "action", ref: "mine", choice: "whisper" });
  expect(await spectator.next()).toMatchObject({ seat: null, turn: 1, events: [], choices: [] });
  player.socket.close();
  expect((await spectator.next()).seats[0].connected).toBe(false);

  expect(JSON.stringify(spectator.heard)).not.toContain("mine");
  expect(await spectator.ask({ type: "action", ref: "r", choice: "whisper" })).toMatchObject({
    status: 401,
  });
});

it("closes a socket whose message is over 16 KiB", async () => {
  const hall = await openHall();
  const line = await follow(hall, await hall.open());
  line.send({ type: "action", text: "a".repeat(16 * 1024) });
  expect(await line.closed).toBe(1009);
});

it("drops a socket that answers no ping", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const hall = await openHall();
  const pip = await hall.open();
  const dead = await connect(hall.url, `${pip.path}/stream`, { autoPong: false });
  await dead.ask({ type: "hello", token: pip.token });

  vi.advanceTimersByTime(PING_MS * 2);
  expect(await dead.closed).toBe(1006);
});

it("drops a reader that has fallen far behind, while the game goes on", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting" });
  (await follow(hall, pip)).socket.pause();

  let connected = true;
  for (let shouts = 0; connected && shouts < 100; shouts++) {
    connected = (await pip.act("shout").expect(200)).body.seats[0].connected;
  }
  expect(connected).toBe(false);
});
