import { expect, it } from "vitest";
import { gather } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { as, useChromium } from "./chromium.ts";

const visit = useChromium();

async function expectPages(list, counts) {
  const more = list.getByRole("button", { name: "More" });
  for (const count of counts) {
    await expect.poll(() => list.locator("li").count()).toBe(count);
    if (count !== counts.at(-1)) await more.click();
  }
  expect(await more.count()).toBe(0);
}

it("pages the hall's lists, the search for players, the runs and the boards", async () => {
  const hall = await openHall({ RATE_LIMIT: "off" });
  const [pip] = await gather(hall, 1);
  for (let game = 0; game < 6; game++) await hall.open({}, pip.token);
  for (let game = 0; game < 11; game++) await (await hall.open({}, pip.token)).playOn();
  for (let other = 0; other < 21; other++) {
    const player = await hall.open({ name: `Seeker ${other}` });
    await player.playOn();
    await hall.call("patch", "/me", player.token).send({ looking: true }).expect(200);
    if (other < 6)
      await hall.open({ game: "picnic", seats: 4, visibility: "public" }, player.token);
  }
  const page = await visit(hall.url, as(pip));
  const card = (text) => page.locator(".card", { hasText: text });

  await expectPages(card("Games to continue"), [5, 7]);
  await expectPages(card("Parties looking for players"), [5, 6]);
  await expectPages(card("Your past runs"), [5, 11]);

  await page.goto(`${hall.url}/adventurer`);
  await expectPages(card("Recent runs"), [10, 11]);
  await page.goto(`${hall.url}/scores`);
  await expectPages(page.locator('[data-game="orchard"]'), [10, 20, 22]);

  await page.goto(`${hall.url}/play/${pip.id}`);
  await page.getByText("Find someone who").click();
  await page.getByRole("button", { name: "Search" }).click();
  await expectPages(card("Find someone who"), [20, 21]);
});
