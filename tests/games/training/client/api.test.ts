import { expect, it } from "vitest";
import { createClient } from "../../../../client/api/index.ts";
import { isTraining } from "../../../../client/games/training/index.ts";
import { openHall } from "../../../support/server.ts";

it("knows its own snapshots", async () => {
  const client = createClient((await openHall()).url);
  const snapshot = await client.create({ game: "training" });
  const other = await client.create({ game: "counting" });
  expect([isTraining(snapshot), isTraining(other)]).toEqual([true, false]);

  expect(snapshot.view.room).toBe("guild");
});
