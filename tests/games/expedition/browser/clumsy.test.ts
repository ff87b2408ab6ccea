import { expect, it } from "vitest";
import { useChromium } from "../../../browser/chromium.ts";
import { expectSameWhenClumsy, tapMove, tapOnTo } from "../../../browser/clumsy.ts";

const visit = useChromium();

it("is played to its end with bots, in the dungeon that was picked, by a clumsy hand", async () => {
  const { runs, sessions } = await expectSameWhenClumsy(visit, async (hand) => {
    const page = await hand.open("/");
    const goNow = page.locator('.entrance[data-game="expedition"] .solo');
    await hand.tap(goNow, page.getByLabel("Dungeon", { exact: false }).and(page.locator("select")));
    await page.locator("select").selectOption("Dinner Is Served");
    await hand.tap(page.getByRole("button", { name: "Set out" }), page.locator(".table"));
    for (;;) {
      const next = await tapOnTo(hand, page, ".choice, .again");
      if (await page.locator(".again").count()) break;
      await tapMove(hand, next);
    }
  });
  expect(runs).toHaveLength(1);
  expect(JSON.stringify(sessions)).toContain('"dungeon":"dinner-is-served"');
});
