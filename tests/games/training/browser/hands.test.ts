import { expect, it } from "vitest";
import { as, PHONE, untilTurn, useChromium } from "../../../browser/chromium.ts";
import { aimAt, tapAt } from "../../../browser/hands.ts";
import { openHall } from "../../../support/server.ts";

const visit = useChromium();

it.each([2, 8])(
  "picks no class for %i taps that were meant to hurry the opening",
  async (times) => {
    const hall = await openHall();
    const pip = await hall.open({ game: "training" });
    const remembered = { text: "character", speed: "1" };
    const page = await visit(
      `${hall.url}/play/${pip.id}`,
      as(pip, { ...PHONE, hasty: true, remembered }),
    );

    const spot = await aimAt(page.locator(".hurry"));
    await tapAt(page, spot, { times, gapMs: times === 2 ? 200 : 300 });
    await aimAt(page.locator('[data-choice="wizard"]'));
    expect((await pip.look()).turn).toBe(0);

    await tapAt(page, spot);
    await expect.poll(async () => (await pip.look()).turn).toBe(1);
  },
);

it("takes a key at the moment that its choice appears", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "training" });
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, { hasty: true }));
  await untilTurn(page, 0);

  await page.evaluate(() => {
    const press = (key) =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('[data-state="idle"] [data-choice="walk"][data-resting]')) return;
      watcher.disconnect();
      press("1");
    });
    watcher.observe(document.body, { subtree: true, attributes: true });
    press("1");
  });
  await expect.poll(async () => (await pip.look()).turn).toBe(2);
});
