import { expect, it } from "vitest";
import { run } from "../../../support/command.ts";
import { openHall } from "../../../support/server.ts";

it("opens the moderation queue to a player only while the command has made them an admin", async () => {
  const hall = await openHall();
  const admin = (...args) => run(["admin", ...args], { env: hall.store });
  const pip = await hall.enrol("Pip", "open sesame");
  const status = async () => (await hall.get("/admin/rooms", pip.token)).status;

  await admin("grant", "Pip");
  expect(await status()).toBe(200);
  await admin("revoke", "Pip");
  expect(await status()).toBe(403);
});
