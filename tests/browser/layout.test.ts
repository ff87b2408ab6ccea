import { expect, it } from "vitest";
import { counting } from "../support/games.ts";
import { GAMES, openHall } from "../support/server.ts";
import { expectAccessible, expectNoSidewaysScroll, useChromium } from "./chromium.ts";

const visit = useChromium();

/** The words in the doors that are split over two lines. */
function brokenWords() {
  const texts = document.createTreeWalker(document.querySelector(".doors"), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}

/** How many doors stand in each row. */
function rowsOfDoors() {
  const tops = [...document.querySelectorAll(".door")].map(
    (door) => door.getBoundingClientRect().top,
  );
  return [...new Set(tops)].map((top) => tops.filter((other) => other === top).length);
}

const PLAIN = ["ogres", "regatta", "heist", "seance", "bakery", "duel", "moths"].map((id) => ({
  ...counting,
  id,
}));

it.each([
  [1, [1]],
  [3, [3]],
  [4, [4]],
  [5, [5]],
  [6, [3, 3]],
  [7, [4, 3]],
])("lays out %i doors as %j, and breaks no word in them at any width", async (count, rows) => {
  const page = await visit((await openHall({}, [...GAMES, ...PLAIN].slice(0, count))).url);
  await page
    .locator(".door")
    .nth(count - 1)
    .waitFor();
  await page.evaluate(() => document.fonts.ready);
  expect(await page.evaluate(rowsOfDoors)).toEqual(rows);

  for (const width of [360, 414, 640, 768, 840, 1024, 1160]) {
    await page.setViewportSize({ width, height: 740 });
    expect(await page.evaluate(brokenWords), `${width} px`).toEqual([]);
    await expectNoSidewaysScroll(page);
  }
});

it.each(["light", "dark"])(
  "gives games with no art a legible colour each, in %s",
  async (colorScheme) => {
    const page = await visit((await openHall({}, PLAIN)).url, { colorScheme });
    await page.locator(".door").first().waitFor();

    const colours = await page
      .locator(".door .title")
      .evaluateAll((titles) => titles.map((title) => getComputedStyle(title).color));
    expect(new Set(colours).size).toBe(PLAIN.length);
    await expectAccessible(page);
  },
);

it("says so in the Workshop when no game has anything to make", async () => {
  const page = await visit(`${(await openHall({}, PLAIN)).url}/workshop`);
  await page.getByText("The benches are bare").waitFor();
  expect(await page.locator("main .card").count()).toBe(0);
});
