import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { Rests } from "../../server/sessions/runtime/rests.ts";

it("runs a player's changes one at a time after a dear one, and holds up nobody else", async () => {
  const rests = new Rests();
  const [dear, cheap] = [{ id: "dear" }, { id: "cheap" }];
  rests.note(dear, 20);
  rests.note(cheap, 1);

  const steps = [];
  const change = (player) =>
    rests.run(player, async () => {
      steps.push(`${player.id} begins`);
      await setImmediate();
      if (player === dear) steps.push("dear ends");
    });
  await Promise.all([dear, dear, cheap, cheap].map(change));
  expect(steps).toEqual([
    "cheap begins",
    "cheap begins",
    "dear begins",
    "dear ends",
    "dear begins",
    "dear ends",
  ]);
});
