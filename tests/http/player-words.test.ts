import { expect, it } from "vitest";
import { PLAYER_WORDS } from "../../server/platform/player-words.ts";
import { ProblemBody } from "../../shared/protocol/problem.ts";
import { gather, playToEnd, setOut } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

/** The API's own terms, a field's name in quotes, and a seat's or a turn's number. */
const JARGON =
  /\b(GET|POST|PUT|PATCH|DELETE|JSON|HTTP)\b|\b(token|header|session|request|body|field|query|route|idempotency|database)s?\b|"[a-z][\w.]*"|\b(seat|turn) \d/;

const shown = (problem) => problem.say ?? problem.detail;

it("has words for a player in every refusal that a client can meet", async () => {
  const hall = await openHall();
  const ann = await hall.enrol("Ann", "open sesame");
  const [pip, mo] = await gather(hall, 2, { seats: 2, visibility: "public" });
  const [playing, done] = [await setOut(hall, 2), await setOut(hall, 2)];
  const counter = await hall.open({ game: "counting" });
  const daily = await hall.open({ daily: true, visibility: "public" });
  await playToEnd(done);
  await pip.post("/party", { action: "mute", seat: 1 });
  await playing[0].act("1");
  const change = (body, token = ann.token) => hall.call("patch", "/me", token).send(body);

  const expected = [
    [() => change({ name: " " }), "The name cannot be blank."],
    [() => change({ name: "a".repeat(33) }), "The name is longer than 32 characters."],
    [() => change({ password: "abc" }), "The password must be at least 6 characters long."],
    [() => change({ password: "new sesame" }), "Type your present password."],
    [
      () => pip.post("/chat", { text: "a".repeat(501) }),
      "What you type is longer than 500 characters.",
    ],
    [() => counter.act({ choice: "add", amount: 1.5 }), "The amount must be a whole number."],
    [() => counter.act({ choice: "add", amount: 0 }), "Give a whole number from 1 to 500."],
    [() => hall.get("/me/export", "ended"), "You have been logged out. Log in again to go on."],
    [
      () => hall.get(playing[0].path, ann.token),
      "There is no such game, or it is private and you have no seat in it.",
    ],
  ];
  for (const [request, words] of expected) expect((await request()).body.say).toBe(words);

  const others = [
    () => hall.get("/me"),
    () => hall.get("/nowhere"),
    () => hall.get("/players/nobody"),
    () => hall.get("/parties/AAAAAA"),
    () => hall.get(`/parties/${pip.welcome.code}`),
    () => hall.get(`/parties/${playing[0].welcome.code}`),
    () => hall.get(`/parties/${done[0].welcome.code}`),
    () => hall.get(daily.path),
    () => hall.post("/login", { name: "Ann", password: "wrong" }),
    () => hall.post("/login", { code: "AAAAAAAA" }),
    () => hall.post("/login", { name: "", password: "" }),
    () => hall.post("/sessions", { game: "orchard", seats: 3 }),
    () => hall.post("/sessions", { game: "orchard", seed: "a", daily: true }),
    () => hall.post("/sessions", { game: "picnic", options: { place: "moon" } }),
    () => hall.post(`${pip.path}/chat`, { text: "Hello" }, ann.token),
    () => hall.call("delete", "/me", ann.token).send({ password: "wrong" }),
    () => hall.call("put", "/me/portrait", ann.token).type("image/png").send(Buffer.from("no")),
    () => hall.call("put", "/me/portrait", ann.token).type("image/png").send(Buffer.alloc(600_000)),
    () => change({ name: "Ann", password: "open sesame" }, pip.token),
    () => change({ traits: Object.fromEntries(Object.keys(ann.traits).map((one) => [one, 15])) }),
    () => mo.post("/chat", { text: "Hello" }),
    () => mo.act("start"),
    () => mo.post("/party", { action: "host", seat: 1 }),
    () => pip.post("/party", { action: "kick", seat: 3 }),
    () => pip.post("/party", { action: "kick", seat: 1, name: "Ash" }),
    () => pip.post("/readmit", { name: "Ash" }),
    () => pip.post("/again"),
    () => pip.post("/share"),
    () => pip.get("/replay"),
    () => playing[0].post("/party", { action: "host", seat: 3 }),
    () => playing[0].act("1"),
    () => playing[0].act({ choice: "1", turn: 0 }),
    () => playing[1].act("spoon"),
    () => playing[1].act({ text: "Hello" }),
    () => playing[1].act({}),
    () => done[0].act("1"),
    () => counter.act("add"),
  ];
  for (const request of others) {
    const { status, body } = await request();
    expect(status, String(request)).toBeGreaterThanOrEqual(400);
    const problem = ProblemBody.parse(body);
    expect(shown(problem), problem.code).not.toMatch(JARGON);
  }

  const line = await follow(hall, playing[1]);
  const refusal = await line.ask({ type: "action", ref: "r", choice: "spoon" });
  expect(refusal.say).toBe("That is not one of your choices now.");
});

it("has no jargon in the words that it falls back on", () => {
  expect(Object.values(PLAYER_WORDS).filter((words) => JARGON.test(words))).toEqual([]);
});
