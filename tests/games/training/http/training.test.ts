import { expect, it } from "vitest";
import { replayMatch } from "../../../../shared/engine/match.ts";
import { training } from "../../../../shared/games/training/game.ts";
import { Replay } from "../../../../shared/protocol/session.ts";
import { openHall } from "../../../support/server.ts";

it("is listed first", async () => {
  const { body } = await (await openHall()).get("/games").expect(200);
  expect(body.games[0]).toMatchObject({
    id: "training",
    title: "Training Dungeon",
    blurb: expect.any(String),
    seats: { min: 1, max: 1 },
    bots: false,
  });
});

it("is the default game, which a request with no body at all opens for a new guest", async () => {
  const { body } = await (await openHall()).call("post", "/sessions").expect(201);
  expect(body).toMatchObject({
    game: "training",
    status: "playing",
    token: expect.any(String),
  });
});

it("plays a whole game, whose answers add up to its story", async () => {
  const pip = await (await openHall()).open({ game: "training" });
  const answers = await pip.playOn();

  expect(answers.map(({ turn }) => turn)).toEqual(answers.map((_answer, index) => index + 1));
  expect([pip.welcome, ...answers].flatMap(({ events }) => events)).toEqual(await pip.story());
  const { status, result, choices } = answers.at(-1);
  expect(status).toBe(result.gem ? "won" : "lost");
  expect(choices).toEqual([]);
});

it("keeps the ledger from one game to the next, and leaves a seeded game out of it", async () => {
  const hall = await openHall();
  const first = await hall.open({ game: "training" });
  const { result } = (await first.playOn()).at(-1);
  const again = (request) => hall.open({ game: "training", ...request }, first.token);

  await (await again({ seed: "curl" })).playOn();
  const { ledger } = (await again()).welcome.view;
  expect(ledger.attempts).toBe(1);
  expect(ledger.endings.filter(({ found }) => found)).toContainEqual({
    id: result.ending.id,
    found: true,
    text: result.ending.name,
  });
});

it("is opened by an empty JSON body too", async () => {
  const { body } = await (
    await openHall()
  )
    .call("post", "/sessions")
    .type("json")
    .send("")
    .expect(201);
  expect(body.game).toBe("training");
});

it("offers three classes, and shows the one that was chosen", async () => {
  const pip = await (await openHall()).open({ game: "training" });
  expect(pip.welcome.choices.map(({ id, key }) => `${id} (${key})`)).toEqual([
    "fighter (1)",
    "rogue (2)",
    "wizard (3)",
  ]);
  expect((await pip.act("2").expect(200)).body.view.hero.class).toBe("rogue");
});

it("gives a replay that re-runs every roll", async () => {
  const pip = await (await openHall()).open({ game: "training" });
  await pip.playOn();

  const replay = Replay.parse((await pip.get("/replay").expect(200)).body);
  expect(replayMatch(training, replay).told.map(({ event }) => event)).toEqual(await pip.story());
});
