import sharp from "sharp";
import { expect, it } from "vitest";
import { gather } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { as, PHONE, untilTurn, useChromium } from "./chromium.ts";

const visit = useChromium();

it("can be put on a home screen, even from a closed server's invitation", async () => {
  const hall = await openHall({ SIGNUP: "closed" });
  const page = await visit(`${hall.url}/join/ABCDEF`, PHONE);
  const tools = await page.context().newCDPSession(page);
  const { data, errors } = await tools.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Guildhall", start_url: "/", display: "standalone" });

  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  const widths = [];
  for (const path of new Set([apple, ...manifest.icons.map(({ src }) => src)]))
    widths.push((await sharp((await hall.get(path).expect(200)).body).metadata()).width);
  expect(widths).toEqual([180, 192, 512]);
});

/** A headless browser has no display to keep on, so this stands in for its lock. */
function countLocks() {
  globalThis.locks = 0;
  navigator.wakeLock.request = async () => {
    globalThis.locks += 1;
    return { release: () => (globalThis.locks -= 1) };
  };
}

async function watchLocks(hall, player) {
  const page = await visit(hall.url, as(player, PHONE));
  await page.addInitScript(countLocks);
  await page.clock.install();
  await page.goto(`${hall.url}/play/${player.id}`);
  return { page, locks: () => page.evaluate(() => globalThis.locks) };
}

it("keeps the display on in a party, until it is hidden, goes quiet or is left", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 1, { seats: 3 });
  const { page, locks } = await watchLocks(hall, pip);
  await expect.poll(locks).toBe(1);

  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await expect.poll(locks).toBe(hidden ? 0 : 1);
  }
  await expect
    .poll(async () => {
      await page.clock.fastForward("15:00");
      return locks();
    })
    .toBe(0);
  await page.clock.resume();
  await hall.join(pip.welcome.code, "Mo");
  await expect.poll(locks).toBe(1);

  await page.getByRole("link", { name: "Guildhall" }).tap();
  await expect.poll(locks).toBe(0);
});

it("lets the display sleep in a game for one", async () => {
  const hall = await openHall();
  const { page, locks } = await watchLocks(hall, await hall.open({ game: "orchard" }));
  await untilTurn(page, 0);
  expect(await locks()).toBe(0);
});
