import { describe, expect, it } from "vitest";
import { seededDice } from "../../../shared/engine/dice.ts";
import { expedition } from "../../../shared/games/expedition/game.ts";
import { dealAmbitions } from "../../../shared/games/expedition/rules/ambitions.ts";
import { inRooms, roomWith } from "./rooms.ts";

const changing = (who, stat, by) =>
  roomWith(
    `<resolution outcome="success"><text>So.</text><change who="${who}" stat="${stat}" by="${by}"/></resolution>`,
  );

describe("ambitions", () => {
  it("are all different, and never about oneself", () => {
    for (let seed = 0; seed < 200; seed++) {
      const party = [0, 1, 2, 3].map((seat) => ({ seat }));
      dealAmbitions(party, party, seededDice(String(seed)));
      expect(new Set(party.map(({ ambition }) => ambition.id)).size).toBe(4);
      expect(party.filter(({ seat, ambition }) => ambition.target === seat)).toEqual([]);
    }
  });

  it("are each shown to their own seat, with how they stand", () => {
    const game = inRooms(changing("a", "gold", 3)).round("a b b b");
    expect(game.view.ambition).toMatchObject({
      id: "richest",
      met: true,
      progress: "8 gold, against 5",
    });
    expect(game.viewFor(1).ambition).toMatchObject({ id: "pauper", met: false });
    expect(game.viewFor("spectator").ambition).toBeNull();
  });

  it("give each seat its own score and one the crown, in a game that all win together", () => {
    const game = inRooms(changing("a", "gold", 3))
      .round("a b b b")
      .round("Mo:pledge-a")
      .round("a a a a");
    const { score, seats, crown, ambitions } = game.result;
    expect(seats.map((seat) => [seat.won, seat.score - score])).toEqual([
      [true, 282],
      [true, 75],
      [true, 70],
      [true, 70],
    ]);
    expect([crown, ambitions.map(({ met }) => met)]).toEqual([0, [true, false, false, false]]);
    expect(game.text).toContain(
      "Pip was secretly told: “Finish with more gold than anyone else.” Done!",
    );
    expect(game.events.filter(({ type }) => type === "award")).toHaveLength(4);
  });
});

it("tells a room's gains and losses in one line for each player", () => {
  const room =
    roomWith(`<resolution><change who="a" stat="health" by="-1"/><change who="a" stat="gold" by="4"/></resolution>
    <resolution><change who="a" stat="health" by="-2"/><change who="a" stat="wisdom" by="1"/><award who="a" quirk="Damp"/></resolution>`);
  expect(inRooms(room).round("a b b b").text).toContain(
    "The end.\nPip loses 3 health, gains 4 gold and 1 Wisdom, and is now known as ‘Damp’.\nThe room is lost.",
  );
});

it("tells a saga of what really happened", () => {
  const game = inRooms(changing("a", "health", -20).replace("Test", "The Pit"));
  game.round("Mo:pledge-a").round("a b b b").round("cheer b b b");
  expect(game.result.story).toContain(
    "In ‘The Pit’, Mo pledged ‘A’ and picked ‘B’, and Pip did not live to discuss it.",
  );
  expect(game.result.story).toContain("Mo, Ash and Dot came out alive, haunted by Pip.");
  expect(game.events.find(({ type }) => type === "saga").text).toBe(game.result.story);
});

it("gives titles over several expeditions, and announces each once", () => {
  let career;
  const told = [1, 2, 3, 4].map(() => {
    const game = inRooms(roomWith());
    game.state.party[0].career = career;
    game.round("a a a a").round("a a a a");
    career = expedition.memory.next(game.state, 0, career);
    return game.text.match(/knows Pip as (.*)\./)?.[1];
  });
  expect(told).toEqual([undefined, "Pip the Twice-Crowned", "Pip the Hard to Lose", undefined]);
  expect(career).toMatchObject({
    expeditions: 4,
    titles: ["the Returning", "the Twice-Crowned", "the Hard to Lose"],
  });
});
