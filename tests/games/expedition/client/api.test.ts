import { expect, it } from "vitest";
import { createClient } from "../../../../client/api/index.ts";
import { expeditionClient, isExpedition } from "../../../../client/games/expedition/index.ts";
import { openHall } from "../../../support/server.ts";

it("knows its own snapshots, and calls its own routes", async () => {
  const client = createClient((await openHall()).url);
  const snapshot = await client.create({ game: "expedition" });
  const other = await client.create({ game: "counting" });
  expect([isExpedition(snapshot), isExpedition(other)]).toEqual([true, false]);

  const rooms = expeditionClient(client);
  const { xml } = await rooms.room("the-dumbwaiter");
  expect((await rooms.checkRoom(xml)).ok).toBe(true);
  expect((await rooms.simulateRoom(xml, { runs: 7 })).runs).toBe(7);
});
