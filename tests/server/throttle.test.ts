import { expect, it } from "vitest";
import { Throttle } from "../../server/sessions/runtime/throttle.ts";

it("runs a player's changes one at a time after a costly one, and holds up nobody else", async () => {
  const throttle = new Throttle();
  const [costly, cheap] = [{ id: "costly" }, { id: "cheap" }];
  throttle.note(costly, 20);
  throttle.note(cheap, 1);

  const steps = [];
  const change = (player) =>
    throttle.run(player, async () => {
      steps.push(`${player.id} begins`);
      await Promise.resolve();
      if (player === costly) steps.push("costly ends");
    });
  await Promise.all([costly, costly, cheap, cheap].map(change));
  expect(steps).toEqual([
    "cheap begins",
    "cheap begins",
    "costly begins",
    "costly ends",
    "costly begins",
    "costly ends",
  ]);
});

it("lets a player's next change pass one that is stuck or has failed", async () => {
  const throttle = new Throttle();
  const player = { id: "costly" };
  throttle.note(player, 20);

  let answer;
  const stuck = throttle.run(player, () => new Promise((resolve) => (answer = resolve)));
  const refused = throttle.run(player, () => Promise.reject(new Error("refused")));
  const next = throttle.run(player, async () => "played");
  await expect(refused).rejects.toThrow("refused");
  expect(await next).toBe("played");
  answer("late");
  expect(await stuck).toBe("late");
});
