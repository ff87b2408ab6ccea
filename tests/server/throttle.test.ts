import { setImmediate } from "node:timers/promises";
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
      await setImmediate();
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
