import { describe, expect, it } from "vitest";
import { runCurl, runPostman } from "../support/scripts.ts";
import { openHall } from "../support/server.ts";
import { RELEASES } from "./releases.ts";

describe.each(RELEASES)("a program written against release $name", ({ read, catRoute }) => {
  it("runs its Postman collection", async () => {
    const hall = await openHall();
    expect(await runPostman(JSON.parse(read("postman.json")), hall.url)).toEqual([]);
    const { sessions } = await hall.stored();
    expect(sessions.filter(({ status }) => /^(won|lost)$/.test(status))).not.toEqual([]);
  });

  it("runs its README's curl lines to the same ending", async () => {
    const hall = await openHall();
    expect(await runCurl(read("curl.sh"), hall.url)).toContain(read("curl.txt"));
  });

  it("wins the cat's world by its route", async () => {
    const cat = await (await openHall()).open({ game: "adventure" });
    for (const text of catRoute) await cat.act({ text }).expect(200);
    expect((await cat.look()).status).toBe("won");
  });
});
