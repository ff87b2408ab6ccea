import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { useChromium } from "./chromium.ts";

const visit = useChromium();

const fetchedBy = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
  );

it("opens the hall with under 100 KB of script, and fetches a game's code only for that game", async () => {
  const hall = await openHall();
  const page = await visit(hall.url);
  await page.locator('.door[data-game="donjon"]').waitFor();
  await page.waitForLoadState("networkidle");

  const scripts = (await fetchedBy(page)).filter(({ name }) => name.endsWith(".js"));
  const bytes = scripts.reduce((sum, script) => sum + script.bytes, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);
  expect(scripts.filter(({ name }) => /\/(view|editor)-/.test(name))).toEqual([]);

  await page.locator('.door[data-game="donjon"]').click();
  await page.locator("canvas").first().waitFor();
  const names = (await fetchedBy(page)).map(({ name }) => name);
  expect(names.filter((name) => /\/view-.*\.js$/.test(name))).toHaveLength(1);
  expect(names.filter((name) => !name.startsWith(hall.url))).toEqual([]);
});
