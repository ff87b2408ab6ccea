import { expect, it } from "vitest";
import { readmeCurl, runCurl } from "../support/scripts.ts";
import { openHall } from "../support/server.ts";

it("wins the Training Dungeon with the README's curl lines, and ends as the README says", async () => {
  const hall = await openHall();
  const { lines, ending } = readmeCurl();

  expect(await runCurl(lines, hall.url)).toContain(ending);
  expect((await hall.stored()).sessions).toMatchObject([{ status: "won" }]);
});
