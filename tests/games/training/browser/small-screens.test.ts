import { expect, it } from "vitest";
import { as, PHONE, readUntil, useChromium } from "../../../browser/chromium.ts";
import { expectFitsSmallScreens } from "../../../browser/small-screens.ts";
import { openHall } from "../../../support/server.ts";

const visit = useChromium();

it("fits small screens, reopens the rule with one tap, and shares the run's figures", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "training", seed: "torch" });
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));
  await readUntil(page, ".choice .icon");
  await expectFitsSmallScreens(page, "training");

  await pip.act("rogue");
  const showRule = page.getByRole("button", { name: "Show the rule" });
  await showRule.tap();
  await page.getByRole("button", { name: "Close" }).tap();
  await showRule.tap();
  await page.locator(".rule pre").waitFor();
  await expectFitsSmallScreens(page, "training rule");

  const { result } = (await pip.playOn()).at(-1);
  for (const path of ["play", "results"]) {
    await page.goto(`${hall.url}/${path}/${pip.id}`);
    await page.locator(".figures").waitFor();
    expect(await page.locator(".figures dd").allInnerTexts()).toEqual([
      result.ending.name,
      "Rogue",
      result.gem ? "Brought home" : "Left behind",
      `${result.remainingHp}/${result.startingHp}`,
      ...[result.steps, result.enemiesDefeated, result.trapsTriggered].map(String),
    ]);
    await expectFitsSmallScreens(page, `training ${path}`);
  }
});
