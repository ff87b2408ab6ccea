import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import werewolves from "../../examples/werewolves.ts";
import { replayMatch } from "../../shared/engine/match.ts";
import { applyPatch } from "../../shared/protocol/patch.ts";
import { expectProblem } from "../support/caller.ts";
import { texts } from "../support/party.ts";
import { follow } from "../support/socket.ts";
import { banishFirst, openVillageHall, startVillage } from "../support/village.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const secondsLeft = ({ clock }) => (Date.parse(clock.endsAt) - Date.now()) / 1000;
const peer = async (seer) => (await seer.act((await seer.look()).choices[0].id).expect(200)).body;

it("does not start with fewer players than the game needs", async () => {
  const hall = await openVillageHall();
  await expectProblem(
    hall.post("/sessions", { game: "werewolves", seats: 2 }),
    400,
    "invalid_request",
    "from 3 to 8",
  );

  const pip = await hall.open({ game: "werewolves" });
  await hall.join(pip.welcome.code);
  expect(await pip.look()).toMatchObject({
    size: 3,
    choices: [{ id: "start", detail: "Needs 1 more player" }],
  });
  await expectProblem(pip.act("start"), 409, "too_few_players", "needs 1 more player");
  await hall.join(pip.welcome.code);
  await pip.act("start").expect(200);
});

describe("a game's clock", () => {
  it("runs on through moves and chat, in place of the turn timer, and starts afresh for the next phase", async () => {
    const { all, seer } = await startVillage(await openVillageHall(), 3, {
      options: { discussionSeconds: 90 },
    });
    expect(secondsLeft(await peer(seer))).toBe(90);
    pass(30);
    await all[0].post("/chat", { text: "Not me." }).expect(200);

    const { body } = await all[0].act("ready").expect(200);
    expect([secondsLeft(body), body.clock.label, body.deadline]).toEqual([
      60,
      "The vote begins",
      undefined,
    ]);
    await all[1].act("ready").expect(200);
    expect(secondsLeft((await all[2].act("ready")).body)).toBe(45);
  });

  it("runs out across a restart, as a stored move that makes old clicks stale and replays", async () => {
    const hall = await openVillageHall();
    const { all, seer, wolves } = await startVillage(hall, 3);
    const { turn } = await peer(seer);
    await hall.restart();
    const line = await follow(hall, seer);

    pass(120);
    expect(await line.next()).toMatchObject({ turn: turn + 1, view: { phase: "vote" } });
    await expectProblem(seer.act({ choice: "1", turn }), 409, "stale_turn");
    await seer.act(`vote-${wolves[0].seat}`).expect(200);
    pass(45);
    const { status, clock } = await line.next(({ result }) => result);
    expect([status, clock]).toEqual(["won", undefined]);

    const replay = (await all[0].get("/replay").expect(200)).body;
    const timeout = { seat: -1, choice: "timeout", by: "clock" };
    expect(replay.moves.filter(({ by }) => by)).toEqual([timeout, timeout]);
    expect(replayMatch(werewolves, replay).match.state.people.map(({ alive }) => alive)).toEqual(
      all.map(({ role }) => role !== "werewolf"),
    );
    expect((await hall.stored()).sessions).toMatchObject([{ deadline: null }]);
  });
});

describe("secrets", () => {
  it("hide who is awaited from everyone but that seat, for as long as the game says", async () => {
    const hall = await openVillageHall();
    const { seer, villagers } = await startVillage(hall, 4, { visibility: "public" });
    const awaitedIn = ({ seats }) => seats.filter(({ awaited }) => awaited).map(({ seat }) => seat);

    for (const snapshot of [await villagers[0].look(), (await hall.get(seer.path)).body])
      expect([awaitedIn(snapshot), snapshot.awaitedHidden]).toEqual([[], true]);
    expect(awaitedIn(await seer.look())).toEqual([seer.seat]);

    const day = await peer(seer);
    expect([awaitedIn(day), day.awaitedHidden]).toEqual([[0, 1, 2, 3], undefined]);
  });

  it("let the wolves talk by night and the dead among themselves, by every way of reading", async () => {
    const hall = await openVillageHall();
    const village = await startVillage(hall, 7, { visibility: "public" });
    const { all, wolves, villagers } = village;
    const [dead, sleeper] = villagers;
    const readers = [...all, hall.playerIn({ id: dead.id })];
    const lines = await Promise.all(readers.map((reader) => follow(hall, reader)));

    await wolves[0].post("/chat", { text: "howl" }).expect(200);
    await sleeper.post("/chat", { text: "snore" }).expect(200);
    await banishFirst(village, dead);
    pass(45);
    for (const line of lines) await line.next(({ view }) => view.day === 2);
    const { body } = await dead.post("/chat", { text: "boo" }).expect(200);
    expect(body.events).toMatchObject([{ type: "chat", private: true }]);
    await sleeper.post("/chat", { text: "morning" }).expect(200);

    for (const [index, reader] of readers.entries()) {
      const heard = [
        wolves.includes(reader) && "howl",
        reader === sleeper && "snore",
        reader === dead && "boo",
        "morning",
      ];
      await lines[index].next(({ events }) => events.some(({ text }) => text.endsWith("morning")));
      for (const events of [await reader.story(), lines[index].events()])
        expect(texts(events, "chat").map((text) => text.split(": ")[1])).toEqual(
          heard.filter(Boolean),
        );
    }
  });

  it("give each seat stored patches that add up to its own view, and no other's", async () => {
    const hall = await openVillageHall();
    const { all, seer, villagers } = await startVillage(hall, 5);
    await peer(seer);
    await hall.restart();

    for (const player of all) {
      const story = await player.story();
      const built = story.reduce((view, { patch = {} }) => applyPatch(view, patch), {});
      expect(built).toEqual((await player.look()).view);
    }
    const patches = (await villagers[0].story()).map(({ patch }) => patch);
    expect(JSON.stringify(patches)).not.toMatch(/werewolf|seer/);
  });
});

it("lists optional choices last, lets a seat that is not awaited take one, and makes nobody's click stale", async () => {
  const { all, seer } = await startVillage(await openVillageHall(), 3);
  const { turn } = await peer(seer);
  expect((await all[0].look()).choices.map(({ id, optional }) => [id, optional])).toEqual([
    ["ready", undefined],
    ["accuse-1", true],
    ["accuse-2", true],
  ]);

  await all[0].act({ choice: "ready", turn }).expect(200);
  const { body } = await all[0].act("accuse-2").expect(200);
  expect([body.seats[0].awaited, body.choices]).toEqual([false, []]);
  await all[1].act({ choice: "ready", turn }).expect(200);
});

it("gives each seat its own status, history and place on the board", async () => {
  const hall = await openVillageHall();
  const village = await startVillage(hall, 3, { visibility: "public" });
  const [[wolf], [villager]] = [village.wolves, village.villagers];
  await banishFirst(village, villager);

  for (const [player, status, score, rank] of [
    [wolf, "won", 125, "Well Fed"],
    [village.seer, "lost", 25, "Supper"],
    [villager, "lost", 0, "Supper"],
  ]) {
    const get = async (path) => (await hall.get(path, player.token).expect(200)).body;
    expect((await player.look()).status).toBe(status);
    expect((await get("/sessions")).sessions).toMatchObject([{ status, seat: player.seat }]);
    expect((await get("/me/export")).sessions).toMatchObject([{ status }]);
    expect((await get("/me/history")).runs).toMatchObject([{ won: status === "won", score, rank }]);
    await expectProblem(player.act("1"), 409, "session_over", `it was ${status}`);
  }
  expect((await hall.get(wolf.path)).body).toMatchObject({
    status: "lost",
    result: { winners: "werewolves" },
  });
  const { entries } = (await hall.get("/leaderboards/werewolves")).body;
  expect(entries.map(({ name, score }) => [name, score])).toEqual([
    [wolf.name, 125],
    [village.seer.name, 25],
    [villager.name, 0],
  ]);
});
