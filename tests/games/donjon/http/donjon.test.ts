import { describe, expect, it } from "vitest";
import { replayMatch } from "../../../../shared/engine/match.ts";
import { donjon } from "../../../../shared/games/donjon/game.ts";
import { expectProblem } from "../../../support/caller.ts";
import { stage } from "../stage.ts";
import { SNAG } from "../table.ts";
import { standInForJev } from "../jev.ts";
import { gather, texts } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";

const LINES = ["Don't worry, little one, you are safe", "wow you hit hard", "May we go past?"];

async function inFight(hall, change = () => undefined, more = {}) {
  const player = await hall.open({ game: "donjon", seed: "fight" });
  await stage(hall, player.id, (director) => {
    change(director);
    director.fight(director.monster("goblin", { name: "Snag", hp: 99, maxHp: 99, ...more }));
  });
  return player;
}

describe("Donjon over HTTP", () => {
  it("replays a whole run from its stored moves, with no listener", async () => {
    const hall = await openHall();
    const player = await hall.open({ game: "donjon", seed: "replay" });
    const story = [...player.welcome.events];
    let now = player.welcome;
    expect(now.view).toMatchObject({ phase: "explore", floor: 1, gold: 20, monsters: [] });

    // Camping for ever draws ever worse company.
    while (now.status === "playing") {
      const fight = now.turn % 2 === 0 ? { text: LINES[now.turn % 3] } : "all";
      now = (await player.act({ explore: "camp", fight, offer: "yes" }[now.view.phase]).expect(200))
        .body;
      story.push(...now.events);
    }
    const replay = (await player.get("/replay").expect(200)).body;
    expect(replay.moves.find(({ text }) => text === LINES[0]).heard).toMatchObject({
      top: "kindness",
      by: "built-in",
    });

    const { told, match } = replayMatch(donjon, replay);
    expect(JSON.parse(JSON.stringify(told.map(({ event }) => event)))).toEqual(story);
    expect(donjon.result(match.state)).toEqual(now.result);
  });

  it("holds a conversation in a player's own words, by the real listener", async () => {
    const player = await inFight(await openHall(), ({ state }) => (state.gold = 30), SNAG);
    const say = async (text) => (await player.act({ text }).expect(200)).body;
    const reply = async (text) => texts((await say(text)).events, "speech").join(" ");

    expect(await reply("so who do you answer to")).toContain("Big Marge");
    expect(await reply("what did we ever do to you?")).toContain("I ain't been paid");
    expect((await say("i can give you nine hundred gold")).view.gold).toBe(30);
    expect(await reply("honestly that is so unfair on you")).toContain("I do deserve it!");
    const { view } = await say("here, take twelve gold");
    expect(view.gold).toBe(18);
    expect(view.monsters[0].known).toMatchObject([
      { topic: "boss" },
      { topic: "grievance", met: true },
    ]);
  });

  it("refuses what cannot be done with the reason, at the cost of no turn", async () => {
    const hall = await openHall();
    const player = await inFight(hall, ({ state, monster }) => {
      state.party.push(...["slime", "slime", "slime"].map((kind) => monster(kind)));
    });
    await player.act({ choice: "vow", text: "I won't run from anyone" }).expect(200);
    const before = await player.look();

    for (const [action, status, code, reason] of [
      [{ choice: "gold", amount: 21 }, 400, "bad_input", "only 20 gold"],
      [{ choice: "gold", amount: -5 }, 400, "bad_input", "at least 1"],
      [{ choice: "gold", amount: 1.5 }, 400, "invalid_request", "whole number"],
      [{ choice: "talk", text: " " }, 400, "bad_input", "Say something"],
      [{ choice: "talk", text: "hi", heard: {} }, 400, "invalid_request", "heard"],
      [{ choice: "vow", text: "I will kill goblins" }, 422, "unknown_choice", "one vow in a fight"],
      [{ choice: "recruit" }, 422, "unknown_choice", "holds six"],
      [{ choice: "use-tonic" }, 422, "unknown_choice", "has no Red Tonic"],
      [{ choice: "buy-tonic" }, 422, "unknown_choice", "no pedlar here"],
      [{ choice: "chest-pick" }, 422, "unknown_choice", "not at that place"],
    ]) {
      await expectProblem(player.act(action), status, code, reason);
    }
    expect(await player.look()).toEqual(before);

    const walker = await hall.open({ game: "donjon" });
    await expectProblem(walker.act("recruit"), 422, "unknown_choice", "only in fights");
    await expectProblem(
      (await inFight(hall)).act({ choice: "vow", text: "I will dance" }),
      400,
      "bad_input",
      "A vow is",
    );
  });

  it("sells a thing once if it is bought twice, and not to a party without the gold", async () => {
    const hall = await openHall();
    const player = await hall.open({ game: "donjon" });
    await stage(hall, player.id, ({ state: { floor } }) => {
      floor.places = [{ kind: "pedlar", tile: floor.at, tried: [], wares: ["net", "whetstone"] }];
    });
    const answers = await Promise.all([player.act("buy-net"), player.act("buy-net")]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);

    const before = await player.look();
    expect(before.view).toMatchObject({ gold: 12, pack: [{ id: "net", count: 1 }] });
    await expectProblem(player.act("buy-whetstone"), 422, "unknown_choice", "costs 30 gold");
    expect(await player.look()).toEqual(before);
  });

  it("offers a companion who came home to that player's next run, and to nobody else's", async () => {
    const hall = await openHall();
    const player = await hall.open({ game: "donjon" });
    await stage(hall, player.id, ({ state, monster }) => {
      state.floor.championPassed = true;
      state.party.push(monster("slime", { name: "Blib", loyalty: 90 }));
    });
    const { result } = (await player.act("climb").expect(200)).body;
    expect(result).toMatchObject({ won: true, veteran: "Blib" });

    const labels = ({ choices }) => choices.map(({ label }) => label);
    const next = await hall.post("/sessions", { game: "donjon" }, player.token).expect(201);
    expect(labels(next.body)).toContain("Bring Blib the slime");
    expect(labels((await hall.open({ game: "donjon" })).welcome)).not.toContain(
      "Bring Blib the slime",
    );
  });

  it("sends Jev the scene once for a line, even if it is retried, and weighs its leanings", async () => {
    const jev = await standInForJev();
    const player = await inFight(await openHall(jev.settings));
    const say = () =>
      player.act({ text: "Hello, snag." }).set("Idempotency-Key", "once").expect(200);
    expect(texts((await say()).body.events, "heard")).toEqual([
      expect.stringContaining("flattery"),
    ]);
    await say();

    expect(jev.requests).toHaveLength(1);
    const said = (await player.story()).find(({ type }) => type === "said");
    const { state, questions } = jev.requests[0].body;
    expect(state).toMatchObject({
      spoken: "Hello, snag.",
      speaker: expect.toSatisfy((name) => said.text.startsWith(`${name}: `)),
      addressed: "Snag",
      monsters: [{ kind: "goblin", mood: "wary" }],
    });
    expect(questions).toMatchObject({ target_0: { type: "choice" }, join_0: { type: "noul" } });

    await player.act("defend");
    expect(texts((await player.act("defend")).body.events)).toContain(
      "Snag goes for Eugene, after what was said.",
    );
  });

  it("does not ask Jev whom to hit when one hero is left standing", async () => {
    const jev = await standInForJev();
    const player = await inFight(await openHall(jev.settings), ({ state }) => {
      for (const hero of state.party.slice(1)) hero.hp = 0;
    });
    const { events } = (await player.act({ text: "Hit me, then!" }).expect(200)).body;
    expect(Object.keys(jev.requests[0].body.questions)).not.toContain("target_0");
    expect(texts(events, "heard")).toEqual([expect.stringContaining("flattery")]);
  });

  it("shares the heroes among a party, lets anyone watch, and lets no bot steer for one who left", async () => {
    const hall = await openHall();
    const [pip, mo, ash] = await gather(hall, 3, {
      game: "donjon",
      seats: 3,
      visibility: "public",
    });
    await pip.act("start").expect(200);
    await ash.leave();
    for (let turns = 0; turns < 20; turns++) await mo.act("left").expect(200);

    const watched = (await hall.get(pip.path).expect(200)).body;
    expect(watched.view).toMatchObject({ party: [{ seat: 0 }, { seat: 1 }, { seat: 2 }] });
    expect([watched.choices, texts(watched.events, "step").length]).toEqual([[], 20]);

    await stage(hall, pip.id, ({ fight, monster }) =>
      fight(monster("rock", { hp: 99, maxHp: 99 })),
    );
    expect(await mo.look()).toMatchObject({ choices: [], meanwhile: [{ id: "interject" }] });
    for (const late of ["attack", { text: "Hello." }, { choice: "talk", text: "Hello." }])
      await expectProblem(mo.act(late), 409, "not_your_turn");
    const asked = await mo.act({ choice: "interject", text: "What is your name?" }).expect(200);
    expect(texts(asked.body.events, "said")).toEqual(["Rolf: “What is your name?”"]);
    await pip.act("attack").expect(200);
    const { events } = (await mo.act("attack").expect(200)).body;
    expect(texts(events, "roll")).toContainEqual(expect.stringMatching(/^Eugene/));
  });
});

describe("a move with a target", () => {
  it("is refused, and uses up no talk, when a friend has just talked with that companion", async () => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2, { game: "donjon", seats: 2 });
    await pip.act("start").expect(200);
    await stage(hall, pip.id, ({ state, monster }) => {
      const companions = ["slime", "goblin"].map((kind) => monster(kind, { loyalty: 60 }));
      state.party.push(...companions);
      state.phase = { kind: "rest", waiting: companions.map(({ id }) => id) };
    });
    const { turn, view } = await pip.look();
    const line = { choice: "converse", text: LINES[0], turn, target: view.addressed };
    expect(view.addressed).toBe(view.party[3].id);

    await mo.act(line).expect(200);
    const before = await pip.look();
    const { say } = await expectProblem(pip.act(line), 409, "stale_target");
    expect(say).toBe(
      "Someone else is being addressed now, so that was not sent. If it suits them too, send it again.",
    );
    expect(await pip.look()).toEqual(before);
    await pip.act({ ...line, target: view.party[4].id }).expect(200);
  });

  it("reaches only the monster that is addressed, or the one that it turns to", async () => {
    const hall = await openHall();
    const pip = await hall.open({ game: "donjon" });
    await stage(hall, pip.id, ({ fight, monster }) => fight(monster("slime"), monster("goblin")));
    const [slime, goblin] = (await pip.look()).view.monsters.map(({ id }) => id);

    await expectProblem(pip.act({ choice: "attack", target: goblin }), 409, "stale_target");
    await pip.act({ choice: "target-2", target: goblin }).expect(200);
    await expectProblem(pip.act({ text: LINES[0], target: slime }), 409, "stale_target");
    const { say } = await expectProblem(
      pip.act({ choice: "talk", target: goblin }),
      400,
      "bad_input",
    );
    expect(say).toBe("That needs some words as well. Type them first.");
    await pip.act({ choice: "attack", target: goblin }).expect(200);
  });
});
