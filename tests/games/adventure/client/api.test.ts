import { expect, it } from "vitest";
import { createClient } from "../../../../client/api/index.ts";
import { adventureClient, isAdventure } from "../../../../client/games/adventure/index.ts";
import { openHall } from "../../../support/server.ts";

it("knows its own snapshots, and calls its own routes", async () => {
  const client = createClient((await openHall()).url);
  const snapshot = await client.create({ game: "adventure" });
  const other = await client.create({ game: "counting" });
  expect([isAdventure(snapshot), isAdventure(other)]).toEqual([true, false]);

  const { worlds } = await adventureClient(client).worlds();
  expect(worlds.map(({ title }) => title)).toContain(snapshot.view.title);
});
