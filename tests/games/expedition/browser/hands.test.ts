import { expect, it } from "vitest";
import { as, PHONE, readUntil, useChromium } from "../../../browser/chromium.ts";
import { aimAt, doubleTap } from "../../../browser/hands.ts";
import { setOut } from "../../../support/party.ts";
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

it("leaves the choices where they are when a friend's pick starts the countdown", async () => {
  const hall = await openHall();
  const [pip, mo] = await setOut(hall, 2, { game: "expedition", seed: "torch" });
  const viewport = { width: 320, height: 568 };
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, { ...PHONE, viewport }));
  await readUntil(page, ".choice");
  await page.locator(".trail").first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  const before = await aimAt(page.locator(".choice").first());

  await mo.act("1").expect(200);
  await page.locator(".countdown").waitFor();
  expect((await aimAt(page.locator(".choice").first())).y).toBeCloseTo(before.y, 0);
});

it("removes one resolution for a double click on its ✕ in the room editor", async () => {
  const hall = await openHall();
  const page = await visit(`${hall.url}/workshop/edit?starter=volunteer`, { hasty: true });
  const crosses = page.getByRole("button", { name: "Remove this resolution" });
  await crosses.first().waitFor();
  expect(await crosses.count()).toBe(3);

  await doubleTap(crosses.first(), 150);
  await aimAt(crosses.first());
  expect(await crosses.count()).toBe(2);
});
