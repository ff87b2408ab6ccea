import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { expectNoSidewaysScroll, PHONE, useChromium } from "./chromium.ts";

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

it("breaks no word in the hall's doors, at any width", async () => {
  const page = await visit((await openHall()).url);
  await page.locator('.door[data-game="donjon"]').waitFor();
  await page.evaluate(() => document.fonts.ready);

  for (const width of [360, 414, 640, 768, 840, 1024, 1160]) {
    await page.setViewportSize({ width, height: 740 });
    expect(await page.evaluate(brokenWords), `${width} px`).toEqual([]);
    await expectNoSidewaysScroll(page);
  }
});

it("shows a long passage that comes all at once from its beginning", async () => {
  const page = await visit((await openHall()).url, PHONE);
  await page.locator('.door[data-game="adventure"]').tap();
  await page.getByPlaceholder("What do you do?").waitFor();

  const { hiddenAbove, hiddenInAll } = await page.locator(".story").evaluate((story) => ({
    hiddenAbove: story.scrollTop,
    hiddenInAll: story.scrollHeight - story.clientHeight,
  }));
  expect(hiddenInAll).toBeGreaterThan(100);
  expect(hiddenAbove).toBeLessThan(20);
});
