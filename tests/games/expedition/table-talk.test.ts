import { describe, expect, it } from "vitest";
import { seededDice } from "../../../shared/engine/dice.ts";
import { playMove, startMatch } from "../../../shared/engine/match.ts";
import { judge } from "../../../shared/games/expedition/bots/appraisal.ts";
import { TEMPERS } from "../../../shared/games/expedition/content/tempers.ts";
import { expeditionIn } from "../../../shared/games/expedition/game.ts";
import { openRoom } from "../../../shared/games/expedition/language/checker.ts";
import { inRooms, roomWith } from "./rooms.ts";

const WON = '<resolution outcome="success"><text>Done.</text></resolution>';
const hurting = (who) =>
  roomWith(`<resolution><change who="${who}" stat="health" by="-2"/></resolution>`);

describe("a pledge", () => {
  it("comes after the picks, is seen by all, and can be made once, before picking", () => {
    const game = inRooms(roomWith());
    expect(game.offered()).toEqual(["a", "b", "c", "pledge-a", "pledge-b", "pledge-c"]);
    expect(game.choice("pledge-b")).toMatchObject({ key: "p2", optional: true });

    expect(game.play("pledge-b").text).toBe("Pip pledges: B");
    expect(game.viewFor("spectator")).toMatchObject({
      pledges: [{ seat: 0, choice: "b" }],
      picked: [],
    });
    expect(game.offered()).toEqual(["a", "b", "c"]);
    expect(game.round("Mo:a").offered(1)).toEqual([]);
  });

  it("binds nobody, and the reveal names who kept their word", () => {
    const game = inRooms(roomWith()).round("Pip:pledge-a Mo:pledge-a").round("a b c c");
    expect(game.text).toContain(
      "First, Pip: A (word kept)\nSecond, Mo: B (word broken: pledged ‘A’)\nThird, Ash: C\n",
    );
    expect([game.all("kept"), game.all("broken"), game.view.pledges]).toEqual([
      [1, 0, 0, 0],
      [0, 1, 0, 0],
      [],
    ]);
  });

  it("gives way to a room's own choice with the same id", () => {
    const room = roomWith(
      "",
      '<choice id="pledge-a" label="Swear"/><choice id="after-you" label="Bow"/>',
    );
    const game = inRooms(room);
    expect(game.offered().filter((id) => id === "pledge-a")).toHaveLength(1);
    expect(game.round("pledge-a after-you a a").text).toContain(
      "First, Pip: Swear\nSecond, Mo: Bow",
    );
  });
});

describe("blame", () => {
  it("is offered only after a lost room", () => {
    const blames = (room) =>
      inRooms(room)
        .round("a a a a")
        .offered()
        .filter((id) => id.startsWith("blame"));
    expect(blames(roomWith())).toEqual(["blame-0", "blame-1", "blame-2", "blame-3"]);
    expect(blames(roomWith(WON))).toEqual([]);
  });

  it("holds up nobody, and makes the most blamed one's wounds 1 worse for one room", () => {
    const game = inRooms(roomWith(), hurting("party"), hurting("party")).round("a a a a");
    game.round("Pip:blame-1 Ash:blame-1 Mo:blame-0");
    expect([game.view.blamed, game.offered()]).toEqual([
      1,
      expect.not.arrayContaining(["blame-1"]),
    ]);

    expect(game.round("a a a a").text).toContain("Mo goes in wearing the Hat of Blame");
    expect([game.all("health"), game.view.blamed]).toEqual([[10, 9, 10, 10], null]);
    expect(game.round("a a a a").all("health")).toEqual([8, 7, 8, 8]);
  });

  it("marks nobody on a tie", () =>
    expect(inRooms(roomWith()).round("a a a a").round("blame-1 blame-0").view.blamed).toBeNull());
});

describe("a ghost in a room that needs a crowd", () => {
  const vote = roomWith(
    `<resolution outcome="success"><if chose="aye" atLeast="2"/><text>{aye} carry it.</text>
      <change who="aye" stat="health" by="-1"/><change who="aye" stat="gold" by="1"/></resolution>`,
    '<choice id="aye" label="Aye" ghosts="true"/>',
  );
  const haunted = () =>
    inRooms(
      roomWith('<resolution><change who="a" stat="health" by="-20"/></resolution>'),
      vote,
    ).round("a a a b");

  it("keeps its hauntings and their keys, and may join in", () => {
    expect(haunted().offered().slice(0, 5)).toEqual([
      "cheer",
      "shield",
      "pinch",
      "haunt-aye",
      "pledge-haunt-aye",
    ]);
    expect(haunted().choice("haunt-aye")).toMatchObject({ key: "4", optional: true });
  });

  it("counts, and is paid but neither hurt nor raised", () => {
    expect(haunted().round("cheer cheer cheer aye").text).toContain("The room is lost");
    const game = haunted().round("haunt-aye cheer cheer aye");
    expect(game.text).toContain("Pip and Dot carry it.");
    expect([game.all("health"), game.all("gold")]).toEqual([
      [0, 0, 0, 11],
      [6, 5, 5, 6],
    ]);
  });
});

it("lets a finale call back what the party did", () => {
  const finale = roomWith(`<resolution><if stat="losses" exactly="2"/><if stat="lies" atLeast="1"/>
    <text>{found} lied. {most:wounds} bled in {room:worst}, after {room:first}.</text></resolution>`);
  const game = inRooms(
    roomWith().replace("Test", "Hall"),
    hurting("c").replace("Test", "Pit"),
    finale,
  );
  game.round("Mo:pledge-a").round("a b a a").round("a a c a");
  expect(game.round("a a a a").text).toContain("Mo lied. Ash bled in ‘Pit’, after ‘Hall’.");
});

describe("a bot", () => {
  // Whoever picks differently from the first seat is hurt.
  const matching = openRoom(
    roomWith(`
    <resolution><if first="a"/><change who="not:a" stat="health" by="-3"/></resolution>
    <resolution><if first="b"/><change who="not:b" stat="health" by="-3"/></resolution>
    <resolution><if first="c"/><change who="not:c" stat="health" by="-3"/></resolution>`),
  );

  it("believes those who have kept their word, and not a known liar", () => {
    const follows = (lies) => {
      const { party } = inRooms(roomWith()).state;
      party[0].record.lies = lies;
      const situation = {
        room: matching,
        party,
        self: party[1],
        alreadyPicked: [0],
        pledges: [{ seat: 0, choice: "b" }],
      };
      const picks = Array.from({ length: 100 }, (_none, seed) =>
        judge(situation, TEMPERS.thoughtful, seededDice(String(seed))),
      );
      return picks.filter((id) => id === "b").length;
    };
    expect(follows(0)).toBeGreaterThan(90);
    expect(follows(2)).toBeLessThan(55);
  });

  const game = expeditionIn(() => matching);
  const rooms = Array.from({ length: 10 }, () => ({
    id: "r",
    hash: "r",
    successRate: 0,
    simulated: true,
    harm: 1,
  }));
  const seats = [
    { name: "Pip" },
    ...["Grabbet", "Brother Mild", "Quiver"].map((name) => ({ name, bot: true })),
  ];

  /** Pip lets the bots go first, and breaks a pledge in every room. */
  function alone(seed) {
    let { match } = startMatch(game, seed, {
      seats,
      options: {},
      prepared: { title: "Test", rooms },
    });
    const events = [];
    function play(seat, choice) {
      const step = playMove(game, match, { seat, choice });
      ({ match } = step);
      events.push(...step.told.map(({ event }) => event));
    }
    for (const seat of seats.keys()) play(seat, "purse");
    while (!game.result(match.state)) {
      const { ghost } = match.state.party[0];
      if (!ghost) play(0, "pledge-a");
      play(0, "after-you");
      expect(game.view(match.state, 0).picked.toSorted()).toEqual([1, 2, 3]);
      play(0, ghost ? "cheer" : "b");
    }
    return { events, party: game.view(match.state, 0).party };
  }

  it("pledges, lies by its temper, speaks, and holds a lie against a player", () => {
    const runs = ["1", "2", "3", "4", "5", "6"].map(alone);
    const total = (seat, field) => runs.reduce((sum, { party }) => sum + party[seat][field], 0);
    expect(total(1, "broken")).toBeGreaterThan(3);
    expect([total(2, "broken"), total(2, "kept") > 10]).toEqual([0, true]);
    expect(runs.map(({ party }) => party[3].grudge)).toEqual(runs.map(() => 0));

    const told = runs.flatMap(({ events }) => events.map(({ text }) => text)).join("\n");
    expect(told).toMatch(/^Quiver blames Pip\. “/m);
    expect(told).toMatch(/^(Grabbet|Quiver|Brother Mild): “.*Pip/m);
  });
});
