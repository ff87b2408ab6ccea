import { expect, it } from "vitest";
import { GAMES, openHall } from "../support/server.ts";
import { useChromium } from "./chromium.ts";

const visit = useChromium();

const fetchedBy = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
  );

it.each(GAMES.map(({ id }) => id))(
  "opens the hall with under 100 KB of script, and fetches only the code of %s for it",
  async (game) => {
    const hall = await openHall();
    const page = await visit(hall.url);
    const door = page.locator(`.door[data-game="${game}"]`);
    await door.waitFor();
    await page.waitForLoadState("networkidle");

    const scripts = (await fetchedBy(page)).filter(({ name }) => name.endsWith(".js"));
    const bytes = scripts.reduce((sum, script) => sum + script.bytes, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThan(100_000);
    expect(scripts.filter(({ name }) => /\/(view|editor|sections)-/.test(name))).toEqual([]);

    await door.click();
    await page.locator(".picture > *, .plans select").first().waitFor({ state: "attached" });
    const names = (await fetchedBy(page)).map(({ name }) => name);
    expect(names.filter((name) => /\/view-.*\.js$/.test(name))).toHaveLength(1);
    expect(names.filter((name) => !name.startsWith(hall.url))).toEqual([]);
  },
);
