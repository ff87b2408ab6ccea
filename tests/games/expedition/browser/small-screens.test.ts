import { expect, it } from "vitest";
import { as, PHONE, readUntil, useChromium } from "../../../browser/chromium.ts";
import { expectFitsSmallScreens } from "../../../browser/small-screens.ts";
import { setOut } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";

const visit = useChromium();

it("fits small screens, and keeps the countdown in sight beside the open party", async () => {
  const hall = await openHall({ TURN_SECONDS: "600" });
  const [pip, mo] = await setOut(hall, 2, { game: "expedition", seed: "torch" });
  for (const player of [pip, mo, mo]) await player.act("1").expect(200);
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));
  await readUntil(page, ".countdown");
  await page.locator(".trail").first().waitFor();
  await expectFitsSmallScreens(page, "expedition");

  await page.getByRole("button", { name: "Party" }).tap();
  await page.locator(".countdown").tap({ trial: true });
  await expectFitsSmallScreens(page, "expedition party");
  expect(await page.locator(".member .traits small").first().isVisible()).toBe(true);
});
