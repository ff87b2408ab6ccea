import { expect, it } from "vitest";
import { as, expectAccessible, PHONE, useChromium } from "../../../browser/chromium.ts";
import { expectFitsSmallScreens } from "../../../browser/small-screens.ts";
import { setOut } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import { stage } from "../stage.ts";

const visit = useChromium();

it("buys from the pedlar with a friend's say, and climbs home, by touch", async () => {
  const hall = await openHall({ TURN_SECONDS: "600" });
  const [pip, friend] = await setOut(hall, 2, { game: "donjon", seed: "torch", seats: 2 });
  await stage(hall, pip.id, ({ state: { floor } }) => {
    floor.places = [{ kind: "pedlar", tile: floor.at, tried: [], wares: ["whetstone", "chart"] }];
    floor.championPassed = true;
  });
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));
  const tap = (name) => page.getByRole("button", { name }).tap();

  await page.locator('.place-here[data-place="pedlar"]').waitFor();
  await tap("Mrs Oddment's barrow");
  await page
    .locator(".prompt > .tray")
    .getByText("That costs 30 gold, and the party has 20.")
    .waitFor();
  await expectAccessible(page);
  await expectFitsSmallScreens(page, "donjon pedlar");

  await tap("Surveyor's Chart, 8 gold");
  await expect.poll(async () => (await friend.look()).view.motion).toContain("Chart");
  await friend.act("agree").expect(200);
  await page.locator(".whereabouts").getByText("12").waitFor();
  expect(await page.locator(".chat").isVisible()).toBe(false);
  await page.locator('[data-choice="close"]').tap();

  await friend.act("climb").expect(200);
  await tap("Agree");
  await page.getByText("Climbed home from B1F").waitFor();
});
