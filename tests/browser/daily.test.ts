import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { as, expectAccessible, useChromium } from "./chromium.ts";
import { doubleTap } from "./hands.ts";

const visit = useChromium();
const dailyButton = (page) =>
  page.locator('[data-game="orchard"]').getByRole("button", { name: "Play today's dice" });

it("opens one daily game for a double tap, resumes it, and warns before a second try", async () => {
  const hall = await openHall();
  const pip = await hall.enrol("Pip", "open sesame");
  const page = await visit(`${hall.url}/scores`, as(pip, { hasty: true }));

  await dailyButton(page).waitFor();
  expect(await page.getByRole("link", { name: "set a password" }).count()).toBe(0);
  await doubleTap(dailyButton(page), 100);
  await page.getByText("Daily game").waitFor();
  const address = page.url();
  await page.goBack();
  await doubleTap(dailyButton(page), 100);
  await page.waitForURL(address);
  const [{ id }, ...others] = (await hall.stored()).sessions;
  expect(others).toEqual([]);

  await hall.playerIn({ id }, pip.token).playOn();
  await page.reload();
  await page.locator(".results").getByText("Daily game").waitFor();
  expect(await page.getByText("Unranked").count()).toBe(0);

  await doubleTap(page.getByRole("button", { name: "Share" }));
  await doubleTap(page.getByRole("button", { name: "Do better" }));
  await page.getByRole("heading", { name: "This try will not count" }).waitFor();
  await expectAccessible(page);
  await doubleTap(page.getByRole("button", { name: "Play anyway" }));
  await expect
    .poll(() => page.locator(".story .ranking").innerText())
    .toMatch(/Daily game.*Unranked/s);
  expect((await hall.stored()).sessions).toHaveLength(2);
});

it("tells a newcomer that the daily board needs a password, before any game is opened", async () => {
  const hall = await openHall();
  const page = await visit(hall.url);
  await page.getByLabel("Play today's dice").check();
  await page.locator('.door[data-game="orchard"]').click();
  await page.getByRole("link", { name: "Set a password first" }).click();
  await page.getByLabel("Name to log in with").fill("Pip");
  await page.getByLabel("New password").fill("open sesame");
  await page.keyboard.press("Enter");
  await page.getByText("You log in as Pip.").waitFor();
  expect((await hall.stored()).sessions).toEqual([]);
});
