import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { checksumOf, claimOf } from "../../server/sessions/storage/idempotency.ts";
import { expectProblem } from "../support/caller.ts";
import { texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";

const keyed = (player, key, action) => player.act(action).set("Idempotency-Key", key);

function collidingKeys(playerId) {
  const tried = new Map();
  for (let count = 0; ; count++) {
    const key = createHash("md5").update(String(count)).digest("hex");
    const checksum = checksumOf(claimOf(playerId, key, {}).key);
    if (tried.has(checksum)) return [tried.get(checksum), key];
    tried.set(checksum, key);
  }
}

describe("an idempotency key", () => {
  it("returns the first answer and moves nothing, after later moves and a restart", async () => {
    const hall = await openHall();
    const pip = await hall.open();
    const first = await keyed(pip, "k", { choice: "pole", turn: 0 }).expect(200);
    await pip.playOn();
    await hall.restart();
    const before = await hall.stored();

    const again = await keyed(pip, "k", { turn: 0, choice: "pole" }).expect(200);
    expect(again.text).toBe(first.text);
    expect(await hall.stored()).toEqual(before);
  });

  it("plays once when its repeats arrive together", async () => {
    const pip = await (await openHall()).open({ game: "counting" });
    const answers = await Promise.all(
      [1, 2, 3, 4].map(() => keyed(pip, "k", "whisper").expect(200)),
    );
    expect(answers.map(({ body }) => body.turn)).toEqual([1, 1, 1, 1]);
    expect((await pip.look()).turn).toBe(1);
  });

  it("is refused with another body", async () => {
    const pip = await (await openHall()).open();
    await keyed(pip, "k", "pole").expect(200);
    await expectProblem(keyed(pip, "k", "pick"), 422, "key_reused");
  });

  it("is told from another key with the same checksum", async () => {
    const hall = await openHall();
    const pip = await hall.open({ game: "counting" });
    const { id } = (await hall.get("/me", pip.token)).body;
    const keys = collidingKeys(id);

    const turns = [];
    for (const key of [...keys, ...keys])
      turns.push((await keyed(pip, key, "whisper").expect(200)).body.turn);
    expect(turns).toEqual([1, 2, 1, 2]);
  });

  it("is not used up by a refused move, or by another session", async () => {
    const hall = await openHall();
    const pip = await hall.open();
    await keyed(pip, "k", "spoon").expect(422);
    await keyed(pip, "k", "pole").expect(200);
    await keyed(await hall.open({}, pip.token), "k", "net").expect(200);
  });
});

describe("a turn", () => {
  it("makes a double click play once", async () => {
    const pip = await (await openHall()).open();
    const clicks = await Promise.all([1, 2].map(() => pip.act({ choice: "1", turn: 0 })));
    expect(clicks.map(({ body }) => body.code === "stale_turn").sort()).toEqual([false, true]);
    expect((await pip.look()).turn).toBe(1);
  });

  it("is stale when it has not come yet", async () => {
    const pip = await (await openHall()).open();
    await expectProblem(pip.act({ choice: "1", turn: 1 }), 409, "stale_turn", "not come yet");
  });
});

it("applies simultaneous moves one at a time, and loses none", async () => {
  const pip = await (await openHall()).open({ game: "counting" });
  const answers = await Promise.all(
    Array.from({ length: 30 }, () => pip.act("whisper").expect(200)),
  );
  expect(new Set(answers.map(({ body }) => body.turn)).size).toBe(30);
  expect((await pip.look()).view).toEqual({ count: 30 });
});

describe("an idempotency key on other requests", () => {
  const open = (hall, token, key, body = { game: "picnic", seats: 2 }) =>
    hall.post("/sessions", body, token).set("Idempotency-Key", key);

  it("opens one game, whether its repeats come together or after a restart", async () => {
    const hall = await openHall();
    const { token } = await hall.enrol("Pip");
    const answers = await Promise.all([1, 2, 3].map(() => open(hall, token, "k").expect(201)));
    await hall.restart();
    answers.push(await open(hall, token, "k", { seats: 2, game: "picnic" }).expect(201));

    expect(new Set(answers.map(({ text, headers }) => text + headers.location)).size).toBe(1);
    expect((await hall.stored()).sessions).toHaveLength(1);
    await expectProblem(open(hall, token, "k", { game: "orchard" }), 422, "key_reused");
  });

  it("spends one daily try, and gives each repeat the try that counts", async () => {
    const hall = await openHall();
    const { token } = await hall.enrol("Pip", "open sesame");
    const daily = { game: "orchard", daily: true };
    const answers = await Promise.all([1, 2, 3].map(() => open(hall, token, "k", daily)));

    expect(answers.map(({ status, body }) => [status, body.unranked])).toEqual(
      Array(3).fill([201, undefined]),
    );
    expect((await hall.stored()).sessions).toHaveLength(1);
  });

  it("is one player's own, is not used up by a refusal, and means nothing without a token", async () => {
    const hall = await openHall();
    const [pip, mo] = [await hall.enrol("Pip"), await hall.enrol("Mo")];
    await expectProblem(open(hall, pip.token, "k", { game: "chess" }), 404, "unknown_game");
    for (const token of [pip.token, mo.token, undefined, undefined])
      await open(hall, token, "k").expect(201);
    expect((await hall.stored()).sessions).toHaveLength(4);
  });

  it("says a line of chat once", async () => {
    const pip = await (await openHall()).open({ game: "picnic", seats: 2, name: "Pip" });
    const say = (key, text = "Hello") => pip.post("/chat", { text }).set("Idempotency-Key", key);
    const answers = await Promise.all([1, 2, 3].map(() => say("k").expect(200)));
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    await expectProblem(say("k", "Goodbye"), 422, "key_reused");

    await say("another").expect(200);
    expect(texts(await pip.story(), "chat")).toEqual(["Pip: Hello", "Pip: Hello"]);
  });
});
