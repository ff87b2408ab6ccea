import { expect, it } from "vitest";
import { as, PHONE, useChromium } from "../../../browser/chromium.ts";
import { expectFitsSmallScreens } from "../../../browser/small-screens.ts";
import { setOut } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";

const visit = useChromium();

it("fits small screens, and can be played by tapping alone", async () => {
  const hall = await openHall();
  const cat = await hall.open({ game: "adventure" });
  for (const text of ["s", "d"]) await cat.act({ text }).expect(200);
  const page = await visit(`${hall.url}/play/${cat.id}`, as(cat, PHONE));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const lastCommand = () => page.locator(".told-choice").last().textContent();
  await button("Do it").waitFor();
  await expectFitsSmallScreens(page, "cat");

  await page.locator(".deeds .chip").last().tap();
  await expect.poll(() => page.locator(".deeds").evaluate((row) => row.scrollLeft)).toBe(0);

  for (const name of ["bike lamp", "save", "undo", "restore", "verbose"]) {
    await button("Sheet").tap();
    if (name === "save") await expectFitsSmallScreens(page, "cat sheet");
    await page.locator(".sheet").getByRole("button", { name }).tap();
    await expect.poll(lastCommand).toContain(name);
    expect(await page.locator(".sheet").isVisible()).toBe(false);
  }
});

it("keeps a cat's meters in sight in a party", async () => {
  const hall = await openHall();
  const [cat] = await setOut(hall, 2, { game: "adventure", seats: 2 });
  const page = await visit(`${hall.url}/play/${cat.id}`, as(cat, PHONE));
  await page
    .locator(".glance")
    .getByRole("img", { name: /hunger/ })
    .waitFor();
  await expectFitsSmallScreens(page, "cat party");
});
