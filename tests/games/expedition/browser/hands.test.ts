import { expect, it } from "vitest";
import { as, PHONE, readUntil, useChromium } from "../../../browser/chromium.ts";
import { aimAt, doubleTap } from "../../../browser/hands.ts";
import { openHall } from "../../../support/server.ts";

const visit = useChromium();

it("picks nothing in an unread room for a double tap on Continue", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "expedition", seats: 1, seed: "torch" });
  await pip.act("1").expect(200);
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, { ...PHONE, hasty: true }));
  await readUntil(page, ".choice");
  await page.keyboard.press("1");

  await page.locator(".onward").waitFor();
  const { turn } = await pip.look();
  await doubleTap(page.locator(".onward"));
  await aimAt(page.locator(".choice").last());
  expect((await pip.look()).turn).toBe(turn);
});
