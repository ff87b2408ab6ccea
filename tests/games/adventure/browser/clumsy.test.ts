import { expect, it } from "vitest";
import { useChromium } from "../../../browser/chromium.ts";
import { expectSameWhenClumsy, tapMove } from "../../../browser/clumsy.ts";

const visit = useChromium();

it("is played by chips and by typing, and given up, by a clumsy hand", async () => {
  const { sessions, stories } = await expectSameWhenClumsy(visit, async (hand) => {
    const page = await hand.open("/");
    const button = (name) => page.getByRole("button", { name }).first();
    await hand.tap(page.locator('.door[data-game="adventure"]'), button("Do it"));

    for (const way of [/South/, /Down/, /East/, /West/]) await tapMove(hand, button(way));
    for (const line of ["take bike lamp", "purr"]) {
      await page.getByLabel("What do you do?").fill(line);
      await tapMove(hand, button("Do it"));
    }
    await tapMove(hand, page.locator(".deeds .chip").first());

    const confirm = page.getByRole("dialog").getByRole("button", { name: "Give up" });
    await hand.tap(button("Give up"), confirm);
    await hand.tap(confirm, page.locator(".again"));
  });
  expect(sessions).toMatchObject([{ status: "abandoned" }]);
  expect(stories[0].filter((line) => line === "purr")).toHaveLength(1);
});
