import { expect, it } from "vitest";
import { useChromium } from "../../../browser/chromium.ts";
import { expectSameWhenClumsy, tapMove, tapOnTo } from "../../../browser/clumsy.ts";
import { setLevers } from "./levers.ts";

const visit = useChromium();

it("is played to its end and shared by a clumsy hand", async () => {
  const { runs } = await expectSameWhenClumsy(visit, async (hand) => {
    const page = await hand.open("/");
    await hand.tap(page.locator('.door[data-game="training"]'), page.locator(".table"));
    for (;;) {
      const next = await tapOnTo(hand, page, "button.choice, .again");
      if (await page.locator(".again").count()) break;
      await setLevers(page);
      await tapMove(hand, next);
    }
    await hand.tap(page.getByRole("button", { name: "Share" }), page.getByText("Do better"));
  });
  expect(runs).toHaveLength(1);
});
