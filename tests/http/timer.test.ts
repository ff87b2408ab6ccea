import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { expectProblem } from "../support/caller.ts";
import { playRound, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const secondsLeft = ({ deadline }) => (Date.parse(deadline) - Date.now()) / 1000;

it("runs only while one person keeps another waiting", async () => {
  const hall = await openHall({ TURN_SECONDS: "30" });
  const [pip, mo, ash] = await setOut(hall, 3);
  expect((await pip.look()).deadline).toBeUndefined();

  expect(secondsLeft((await pip.act("1")).body)).toBe(30);
  pass(10);
  expect(secondsLeft((await mo.act("1")).body)).toBe(20);
  expect(secondsLeft((await ash.post("/chat", { text: "Coming!" })).body)).toBe(20);
  expect((await ash.act("1")).body.deadline).toBeUndefined();

  const solo = await hall.open({ game: "picnic" });
  expect((await playRound([solo])).deadline).toBeUndefined();
});

it("picks for the absent after TURN_SECONDS, across a restart, and then stands still", async () => {
  const hall = await openHall();
  const [pip, mo] = await setOut(hall, 3);
  await pip.act("1").expect(200);
  await hall.restart();
  const line = await follow(hall, pip);

  pass(60);
  const update = await line.next();
  expect(texts(update.events, "party")).toEqual(["Mo is late.", "Ash is late."]);
  expect(update).toMatchObject({ turn: 4, view: { round: 2 } });
  expect((await hall.stored()).sessions).toMatchObject([{ deadline: null }]);

  await expectProblem(mo.act({ choice: "1", turn: 2 }), 409, "stale_turn");
  await mo.act({ choice: "1", turn: 4 }).expect(200);
});

it("wakes a session that is not in memory", async () => {
  const hall = await openHall();
  const [pip] = await setOut(hall, 2);
  await pip.act("1").expect(200);
  await hall.restart();

  pass(60);
  await vi.waitUntil(async () => (await hall.stored()).sessions[0].deadline === null, {
    timeout: 30_000,
  });
  expect((await pip.look()).view.round).toBe(2);
});

it("waits less for someone who was absent last time, once the story is told, and fully once they are back", async () => {
  const hall = await openHall();
  const [pip, mo] = await setOut(hall, 2);
  const line = await follow(hall, pip);
  await pip.act("1");
  pass(60);
  await line.next(({ view }) => view.round === 2);

  const round = line.heard.at(-1).events.filter(({ type }) => type !== "choice");
  const telling = texts(round).join("").length * 0.025;
  expect(telling).toBeGreaterThan(2);
  pass(1);
  expect(secondsLeft((await pip.act("1")).body)).toBeCloseTo(15 + telling - 1);
  await mo.act("1").expect(200);
  expect(secondsLeft((await pip.act("1")).body)).toBe(60);
});

it("gives half a minute after a start to those whose time ran out while it was down", async () => {
  const hall = await openHall();
  const [pip, mo] = await setOut(hall, 2);
  await pip.act("1").expect(200);
  await hall.stop();
  pass(600);
  await hall.restart();

  const graceEnds = new Date(Date.now() + 30_000).toISOString();
  await expect.poll(async () => (await mo.look()).deadline, { timeout: 20_000 }).toBe(graceEnds);
  await mo.act("1").expect(200);
  expect(texts(await pip.story())).not.toContain("Mo is late.");
});
