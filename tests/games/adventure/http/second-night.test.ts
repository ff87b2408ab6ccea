import { expect, it } from "vitest";
import { expectProblem } from "../../../support/caller.ts";
import { openHall } from "../../../support/server.ts";
import { solve } from "../../../../shared/games/adventure/solver/solve.ts";
import { world } from "../night.ts";
import { WINNING_ROUTE } from "../worlds.ts";

async function play(cat, commands) {
  let last;
  for (const text of commands) last = (await cat.act({ text }).expect(200)).body;
  return last;
}

it("offers the second night at the door and after the first, and ranks it on a board of its own", async () => {
  const hall = await openHall();
  const { games } = (await hall.get("/games")).body;
  expect(games.find(({ id }) => id === "adventure").chapters).toEqual([
    { id: "second-night", title: "The second night", options: { world: "second-night" } },
  ]);

  const first = await hall.open({ game: "adventure", name: "Pip" });
  const { result } = await play(first, WINNING_ROUTE);
  expect(result.next).toEqual({ chapter: "second-night", title: "The second night" });

  const again = (chapter) => hall.post(`${first.path}/again`, { chapter }, first.token);
  await expectProblem(again("third-night"), 404, "unknown_chapter");
  const [{ body: welcome }, { body: repeat }] = [
    await again("second-night"),
    await again("second-night"),
  ];
  expect([welcome.view.room, repeat.id]).toEqual(["Kitchen", welcome.id]);

  const { commands } = solve(world);
  const second = hall.playerIn(welcome, first.token);
  await play(second, commands.slice(0, 12));
  await hall.restart();
  const ending = await play(second, commands.slice(12));
  expect(ending).toMatchObject({ status: "won", result: { mischief: { total: 12 } } });
  expect([ending.unranked, ending.result.next]).toEqual([undefined, undefined]);

  const scores = async (query) =>
    (await hall.get(`/leaderboards/adventure${query}`).expect(200)).body.entries.map(
      ({ score }) => score,
    );
  expect([await scores(""), await scores("?chapter=second-night")]).toEqual([
    [220],
    [ending.result.score],
  ]);
  await expectProblem(
    hall.get("/leaderboards/training?chapter=second-night"),
    404,
    "unknown_chapter",
  );
});
