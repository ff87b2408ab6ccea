import { describe, expect, it, onTestFinished, vi } from "vitest";
import { hashOfDocument } from "../../../../server/platform/store/documents.ts";
import { replayMatch } from "../../../../shared/engine/match.ts";
import { heardBy } from "../../../../shared/engine/table.ts";
import { expedition } from "../../../../shared/games/expedition/game.ts";
import { Dungeons } from "../../../../shared/games/expedition/protocol/dungeons.ts";
import { Replay } from "../../../../shared/protocol/session.ts";
import { expectProblem } from "../../../support/caller.ts";
import { playRound, playToEnd, texts } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import { follow } from "../../../support/socket.ts";
import { gather, setOut } from "../party.ts";

const solo = (hall, request = {}, token = undefined) =>
  hall.open({ game: "expedition", ...request }, token);

it("starts a solo game at once, and its bots never keep the player waiting", async () => {
  const pip = await solo(await openHall());
  expect(pip.welcome.seats.map(({ bot }) => bot)).toEqual([false, true, true, true]);

  const answers = await pip.playOn();
  expect(answers.map(({ turn }) => turn)).toEqual(answers.map((_answer, index) => index + 1));
  expect(answers.at(-1).result.awards).toHaveLength(4);
});

it("says who ran out of time, and goes on to the first room", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const hall = await openHall();
  const [pip] = await setOut(hall, 3);
  expect((await pip.act("purse").expect(200)).body.view.phase).toBe("preparing");
  const line = await follow(hall, pip);

  vi.setSystemTime(Date.now() + 60_000);
  const update = await line.next();
  expect(texts(update.events, "party")).toEqual(
    ["Mo", "Ash"].map((name) => `${name} ran out of time, so a bot has picked.`),
  );
  expect(update).toMatchObject({ turn: 4, view: { phase: "delving", at: 0 } });
});

it("gives a replay that re-runs the story, bots and all, without the server", async () => {
  const party = await setOut(await openHall(), 2);
  await party[1].post("/chat", { text: "Here goes." });
  await playToEnd(party);

  const replay = Replay.parse((await party[0].get("/replay")).body);
  const story = (await party[0].story()).filter(({ type }) => type !== "chat" && type !== "party");
  expect(texts(heardBy(0, replayMatch(expedition, replay).told))).toEqual(texts(story));
});

it("tells the same story for a chosen seed, whoever plays it, and changes nothing that lasts", async () => {
  const hall = await openHall();
  const [pip, mo] = [await solo(hall, { seed: "same" }), await solo(hall, { seed: "same" })];
  const { players, rooms } = await hall.stored();
  await pip.playOn();
  await mo.playOn();

  expect(await mo.story()).toEqual(await pip.story());
  expect(await hall.stored()).toMatchObject({ players, rooms });
});

describe("dungeons", () => {
  const roomsOf = async (hall, options) => (await solo(hall, { options })).welcome.view.rooms;

  it("are ten different rooms: random, themed or pre-made", async () => {
    const hall = await openHall();
    const { dungeons, themes } = Dungeons.parse((await hall.get("/dungeons")).body);
    expect([dungeons.length, themes.length]).toEqual([4, 6]);

    expect(new Set((await roomsOf(hall, { rooms: "shipped" })).map(({ id }) => id)).size).toBe(10);
    for (const { id, rooms } of dungeons) {
      expect((await roomsOf(hall, { dungeon: id })).map((room) => room.id)).toEqual(rooms);
    }
    for (const { tag } of themes) {
      const rooms = await roomsOf(hall, { dungeon: "themed", tag: tag.toUpperCase() });
      expect(rooms.filter(({ tags }) => tags.includes(tag))).toHaveLength(10);
    }
  });

  it.each([
    [{ dungeon: "narnia" }, 404, "unknown_dungeon", "random, themed"],
    [{ dungeon: "themed", tag: "space" }, 404, "unknown_tag", "kitchen"],
    [{ dungeon: "random", tag: "sea" }, 400, "invalid_request", "themed"],
    [{ dungon: "random" }, 400, "invalid_request", "dungon"],
  ])("refuse %j before there is a lobby", async (options, ...problem) => {
    await expectProblem(
      (await openHall()).post("/sessions", { game: "expedition", seats: 4, options }),
      ...problem,
    );
  });

  it("can be changed in a lobby, by its host, to a real one", async () => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2);
    const change = (player, dungeon) =>
      hall.call("patch", pip.path, player.token).send({ options: { dungeon } });

    await expectProblem(change(mo, "random"), 403, "not_host");
    await expectProblem(change(pip, "narnia"), 404, "unknown_dungeon", "a-short-cruise");
    await change(pip, "a-short-cruise").expect(200);
    expect((await pip.act("start")).body.view.dungeon).toBe("A Short Cruise");
    await expectProblem(change(pip, "random"), 409, "session_started");
  });

  it("stay the same when a party plays again", async () => {
    const hall = await openHall();
    const party = await setOut(hall, 1, { options: { dungeon: "the-inheritance" } });
    await playToEnd(party);

    const next = hall.playerIn((await party[0].post("/again").expect(200)).body, party[0].token);
    expect((await next.act("start").expect(200)).body.view.dungeon).toBe("The Inheritance");
  });

  it("show a simulated rate until a room has had ten real plays", async () => {
    const hall = await openHall();
    const options = { dungeon: "dinner-is-served" };
    await hall.sql("update rooms set plays = 9, successes = 2");
    const pip = await solo(hall, { options });
    expect(pip.welcome.view.rooms[0].simulated).toBe(true);

    await playRound([pip]);
    const { outcome } = (await playRound([pip])).view.rooms[0];
    const [first, second] = await roomsOf(hall, options);
    expect(first).toMatchObject({
      simulated: false,
      successRate: outcome === "success" ? 0.3 : 0.2,
    });
    expect(second.simulated).toBe(true);
  });
});

describe("what a room gives", () => {
  const GENEROUS = `<room title="Gym"><intro>Weights.</intro><choice id="lift" label="Lift"/>
    <resolution outcome="success"><change who="lift" trait="strength" by="3"/><award who="lift" quirk="Gym Rat"/></resolution></room>`;

  async function hallOfGyms() {
    const hall = await openHall();
    const hash = hashOfDocument(GENEROUS);
    await hall.sql(`insert into documents (hash, text) values ('${hash}', '${GENEROUS}')`);
    await hall.sql(`update rooms set hash = '${hash}'`);
    const me = async ({ token }) => (await hall.get("/me", token).expect(200)).body;
    return { hall, me };
  }

  it("carries over once, by 1 at most, for those still seated", async () => {
    const { hall, me } = await hallOfGyms();
    const [pip, mo] = await setOut(hall, 2);
    const before = [await me(pip), await me(mo)];
    await playRound([pip, mo]);
    await playRound([pip, mo]);
    await mo.leave();
    await playToEnd([pip]);
    await pip.post("/chat", { text: "Done." }).expect(200);

    const { traits } = before[0];
    expect(await me(pip)).toMatchObject({
      traits: { ...traits, strength: traits.strength + 1 },
      quirks: ["Gym Rat"],
    });
    expect(await me(mo)).toEqual(before[1]);
    expect((await solo(hall, {}, pip.token)).welcome.view.party[0].quirks).toEqual(["Gym Rat"]);
  });

  it("still raises a trait that a drill has lifted past the usual limit", async () => {
    const { hall, me } = await hallOfGyms();
    const { token } = await hall.enrol("Pip");
    const traits = {
      strength: 15,
      dexterity: 14,
      constitution: 13,
      intelligence: 12,
      wisdom: 10,
      charisma: 8,
    };
    await hall.call("patch", "/me", token).send({ traits }).expect(200);

    const pip = await solo(hall, {}, token);
    await pip.act("drill-strength").expect(200);
    await pip.playOn();
    expect((await me(pip)).traits.strength).toBe(16);
  });

  it("carries over from a daily game only on the first try of a player with a password", async () => {
    const { hall, me } = await hallOfGyms();
    const member = (await hall.post("/players", { name: "Pip", password: "open sesame" })).body;
    const guest = (await hall.post("/players", { name: "Mo" })).body;
    const first = await solo(hall, { daily: true }, member.token);

    for (const player of [member, guest]) {
      await (await solo(hall, { daily: true }, player.token)).playOn();
      expect((await me(player)).quirks).toEqual([]);
    }
    await first.playOn();
    expect((await me(member)).quirks).toEqual(["Gym Rat"]);
  });
});
