import { expect, it } from "vitest";
import { runPostman } from "../support/scripts.ts";
import { openHall } from "../support/server.ts";
import collection from "./guildhall.postman_collection.json" with { type: "json" };

it("plays every game of the Postman collection to its end", async () => {
  const hall = await openHall();

  expect(await runPostman(collection, hall.url)).toEqual([]);
  const endings = (await hall.stored()).sessions.map(({ status }) => status);
  expect(endings).toEqual(collection.item.map(() => expect.stringMatching(/^(won|lost)$/)));
});
