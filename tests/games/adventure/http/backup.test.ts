import { join } from "node:path";
import { expect, it } from "vitest";
import { run } from "../../../support/command.ts";
import { freshFolder } from "../../../support/folders.ts";
import { openHall } from "../../../support/server.ts";

it("plays on in its world from where a backup was made", async () => {
  const hall = await openHall();
  const guildhall = (...args) => run(args, { env: hall.store });
  const file = join(freshFolder(), "backup.sqlite");
  const cat = await hall.open({ game: "adventure" });
  await cat.act({ text: "south" }).expect(200);
  expect(await guildhall("backup", file)).toMatchObject({ code: 0 });
  expect((await cat.act({ text: "down" }).expect(200)).body.view.room).toBe("Hall");

  expect(await guildhall("restore", file, "--replace")).toMatchObject({ code: 0 });
  await expect.poll(async () => (await cat.look()).view.room, { timeout: 20_000 }).toBe("Landing");
  expect((await cat.act({ text: "west" }).expect(200)).body.view.room).toBe("Bedroom");
});
