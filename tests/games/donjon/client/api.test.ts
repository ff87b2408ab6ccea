import { expect, it } from "vitest";
import { createClient } from "../../../../client/api/index.ts";
import { donjonClient, isDonjon } from "../../../../client/games/donjon/index.ts";
import { openHall } from "../../../support/server.ts";

it("knows its own snapshots, and calls its own routes", async () => {
  const client = createClient((await openHall()).url);
  const snapshot = await client.create({ game: "donjon" });
  const other = await client.create({ game: "counting" });
  expect([isDonjon(snapshot), isDonjon(other)]).toEqual([true, false]);

  expect(
    (await donjonClient(client).listen("Don't be scared, little one. We are your friends.")).top,
  ).toBe("kindness");
});
