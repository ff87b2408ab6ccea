import { expect, it } from "vitest";
import werewolves from "../../examples/werewolves.ts";
import { playLoaded } from "../../shared/testing/index.ts";

/** With every die showing 1 the roles are dealt in order: the wolves, the seer, then the villagers. */
function village(size, memory = undefined) {
  const seats = Array.from({ length: size }, (_none, seat) => ({ name: `P${seat}`, memory }));
  return playLoaded(werewolves, { seats, options: {} }, ...seats.map(() => 1));
}
const rolesSeenBy = (game, viewer) => game.viewFor(viewer).village.map(({ role }) => role);
const atTheVote = (size) => village(size).timeOut().timeOut();

it("shows a wolf its packmate, the seer whom they have peered into, and the rest only themselves", () => {
  const game = village(7).play({ seat: 2, choice: "peer-1" });
  const unknown = (count) => Array(count).fill("unknown");
  expect(rolesSeenBy(game, 0)).toEqual(["werewolf", "werewolf", ...unknown(5)]);
  expect(rolesSeenBy(game, 2)).toEqual(["unknown", "werewolf", "seer", ...unknown(4)]);
  expect(rolesSeenBy(game, 6)).toEqual([...unknown(6), "villager"]);
  expect(rolesSeenBy(game, "spectator")).toEqual(unknown(7));
});

it("banishes nobody on a tied vote, and lets the wolf eat from the second night", () => {
  const game = atTheVote(4)
    .play({ seat: 0, choice: "vote-1" })
    .play({ seat: 1, choice: "vote-0" })
    .timeOut();
  expect(game.text).toContain("forms a subcommittee");
  expect(game.offered(0)).toEqual(["bite-1", "bite-2", "bite-3"]);

  game.play({ seat: 0, choice: "bite-3" }).timeOut(1);
  expect(game.view.village[3]).toEqual({ name: "P3", alive: false, role: "villager" });
  expect([game.offered(3), game.result]).toEqual([[], null]);
});

it("lets the whole village win together, with more for a vote against the wolf", () => {
  const { result } = atTheVote(4).play({ seat: 1, choice: "vote-0" }).timeOut();
  expect(result.winners).toBe("village");
  expect(result.seats.map(({ won, score }) => [won, score])).toEqual([
    [false, 0],
    [true, 145],
    [true, 125],
    [true, 125],
  ]);
});

it("remembers who has been a wolf", () => {
  const game = village(3, { games: 2, asWerewolf: 1 });
  expect(game.text).toContain("You have played 2 games here, 1 of them with fur on.");
  expect([0, 1].map((seat) => werewolves.memory.next(game.state, seat, undefined))).toEqual([
    { games: 1, asWerewolf: 1 },
    { games: 1, asWerewolf: 0 },
  ]);
});
