import { promisify } from "node:util";
import newman from "newman";
import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import collection from "./guildhall.postman_collection.json" with { type: "json" };

it("plays every game of the Postman collection to its end", async () => {
  const hall = await openHall();
  const envVar = [{ key: "baseUrl", value: hall.url }];
  const { run } = await promisify(newman.run)({ collection, envVar });

  expect(run.failures.map(({ source, error }) => `${source.name}: ${error.message}`)).toEqual([]);
  const endings = (await hall.stored()).sessions.map(({ status }) => status);
  expect(endings).toEqual(collection.item.map(() => expect.stringMatching(/^(won|lost)$/)));
});
