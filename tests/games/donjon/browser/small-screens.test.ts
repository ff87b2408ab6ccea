import { expect, it } from "vitest";
import { as, PHONE, useChromium } from "../../../browser/chromium.ts";
import { expectFitsSmallScreens } from "../../../browser/small-screens.ts";
import { setOut } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import { stage } from "../stage.ts";

const visit = useChromium();

const SIDEWAYS = [
  { width: 800, height: 360, text: 100 },
  { width: 667, height: 375, text: 100 },
];

const aFight = ({ goTo, fight, monster }) => {
  goTo(1, 4);
  fight(monster("goblin"), monster("slime"));
};

it("fits small screens, and says what a skill does without a hover", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "donjon", seed: "torch" });
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));
  await page.locator(".automap").waitFor();
  await expectFitsSmallScreens(page, "donjon walking");

  await stage(hall, pip.id, aFight);
  await page.reload();
  await page.locator(".monster").first().waitFor();
  await expectFitsSmallScreens(page, "donjon fight");

  await page.getByRole("button", { name: "Skills" }).tap();
  await page.getByText("+4 armour until the next turn").waitFor();
  await expectFitsSmallScreens(page, "donjon skills");
});

it("opens the sheet, the chat and the rule on a phone on its side, in a party", async () => {
  const hall = await openHall({ TURN_SECONDS: "600" });
  const [pip] = await setOut(hall, 2, { game: "donjon", seed: "torch", seats: 2 });
  await stage(hall, pip.id, aFight);
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));

  await page.locator('[data-choice="talk"]').tap();
  await expectFitsSmallScreens(page, "donjon party");
  await expectFitsSmallScreens(page, "donjon party", SIDEWAYS);

  for (const width of [844, 667]) {
    await page.setViewportSize({ width, height: 380 });
    await page.getByRole("button", { name: "Party", exact: true }).tap();
    await page.getByLabel("Say something").tap();
    await page.locator(".fortunes").tap();
    await page.getByRole("button", { name: "Close" }).tap();
    await page.getByRole("button", { name: "Show the rule" }).tap();
    expect(await page.locator(".rule").isVisible()).toBe(true);
    await page.getByRole("button", { name: "Show the rule" }).tap();
  }
  await page.getByRole("button", { name: "Party", exact: true }).tap();
  await expectFitsSmallScreens(page, "donjon drawer");
});
