import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { as, storyOn, untilTurn, useChromium } from "./chromium.ts";

const visit = useChromium();

it("opens a long game near its end, and from the beginning when asked", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting" });
  for (let move = 0; move < 6; move++) await pip.act({ amount: 100 }).expect(200);

  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip));
  await page.getByText("Count 600.").first().waitFor();
  expect(await storyOn(page)).not.toContain("Count 200.");

  await page.getByRole("link", { name: "Read from the beginning" }).click();
  await page.getByText("Count 1.", { exact: true }).waitFor();
  await untilTurn(page, 6);
  await expect.poll(() => storyOn(page)).toHaveLength(600);
});
