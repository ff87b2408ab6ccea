import { expect, it } from "vitest";
import { replayMatch } from "../../shared/engine/match.ts";
import tally from "../support/fixtures/tally.ts";
import { openHall } from "../support/server.ts";

async function hallWith(game = tally) {
  const hall = await openHall({}, [game]);
  const { token } = await hall.enrol("Pip");
  const open = (request) => hall.open({ game: "tally", ...request }, token);

  /** Plays a whole game, and gives what it began by remembering. */
  async function play(request) {
    const session = await open(request);
    await session.act("finish").expect(200);
    return session.welcome.view.remembered;
  }
  return { hall, token, open, play };
}

it("carries a player's memory to their next game, and to nobody else's", async () => {
  const { hall, play } = await hallWith();
  expect([await play(), await play(), await play()]).toEqual([null, 1, 2]);
  expect((await hall.open({ game: "tally" })).welcome.view.remembered).toBeNull();
});

it("neither reads nor writes it in a seeded or daily game, and writes none for an abandoned one", async () => {
  const { open, play } = await hallWith();
  await play();
  expect([await play({ seed: "x" }), await play({ daily: true })]).toEqual([null, null]);
  await (await open()).leave().expect(204);
  expect(await play()).toBe(1);
});

it("counts two games that were played side by side, each once however often it is ended", async () => {
  const { open, play } = await hallWith();
  for (const session of [await open(), await open()]) {
    await Promise.all(
      [1, 2].map(() => session.act("finish").set("Idempotency-Key", "k").expect(200)),
    );
  }
  expect(await play()).toBe(2);
});

it("puts it in the replay, which then needs nothing else", async () => {
  const { open, play } = await hallWith();
  await play();
  const session = await open();
  await session.act("finish").expect(200);
  await play();
  expect(replayMatch(tally, (await session.get("/replay")).body).match.state.remembered).toBe(1);
});

it("upgrades it, and under an older release leaves it alone", async () => {
  const { hall, play } = await hallWith();
  await play();
  const memory = {
    version: 2,
    upgrade: (count) => ({ count }),
    next: (_state, _seat, latest) => latest,
  };
  await hall.restart([{ ...tally, memory }]);
  expect(await play()).toEqual({ count: 1 });

  await hall.restart([tally]);
  expect(await play()).toBeNull();
  expect((await hall.stored()).memories).toMatchObject([{ version: 2, value: '{"count":1}' }]);
});

it("exports it, and deletes it with the player", async () => {
  const { hall, token, play } = await hallWith();
  await play();
  expect((await hall.get("/me/export", token)).body.memories).toEqual([
    { game: "tally", version: 1, value: 1 },
  ]);
  await hall.call("delete", "/me", token).expect(204);
  expect((await hall.stored()).memories).toEqual([]);
});

it("ends the game, keeps the old memory and logs why, when the new one is too big", async () => {
  const next = (_state, _seat, latest) => (latest ? "x".repeat(17 * 1024) : "small");
  const { hall, play } = await hallWith({ ...tally, memory: { version: 1, next } });
  expect([await play(), await play(), await play()]).toEqual([null, "small", "small"]);
  expect(hall.logs.join("")).toContain("it is over 16 KiB");
});
