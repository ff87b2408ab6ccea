import { expect, it } from "vitest";
import { as, expectAccessible, PHONE, useChromium } from "../../../browser/chromium.ts";
import { expectFitsSmallScreens } from "../../../browser/small-screens.ts";
import { openHall } from "../../../support/server.ts";
import { stage } from "../stage.ts";
import { SNAG } from "../table.ts";

const visit = useChromium();

it("wins a goblin over by touch alone, and shows its question, its card and its terms", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "donjon", seed: "torch" });
  await stage(hall, pip.id, ({ state, fight, monster }) => {
    const snag = monster("goblin", SNAG);
    fight(snag);
    snag.talk.open = { kind: "question", id: "declare" };
    state.gold = 40;
  });
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));
  const tap = (name) => page.getByRole("button", { name }).tap();
  const card = page.locator(".story .creature-card");

  await page.locator(".asked").getByText("Anyfing to declare?").waitFor();
  await tap("Some gold.");
  expect(await page.locator(".terms").textContent()).toMatch(/^\d+ gold for the way past$/);

  await tap(/^Talk/);
  await tap("What is the trouble?");
  await card.getByText("Has never been paid").waitFor();
  expect(await page.locator(".parley input:focus").count()).toBe(0);
  await expectAccessible(page);
  await expectFitsSmallScreens(page, "donjon talk");

  await tap(/^Deal\. Here is/);
  await page.locator('.halls[data-phase="explore"]').waitFor();
  await page.locator(".parley").waitFor({ state: "detached" });
  expect((await pip.story()).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/^You pay Snag \d+ gold/),
  );
});

it("puts an empty talk box away on a phone when the meeting ends", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "donjon", seed: "torch" });
  await stage(hall, pip.id, ({ fight, monster }) => fight(monster("goblin", { hp: 1 })));
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));
  await page.locator(".halls").waitFor();
  await page.getByRole("button", { name: /^Talk/ }).tap();
  await page.locator(".parley").waitFor();

  while ((await pip.look()).view.phase === "fight") await pip.act("all").expect(200);
  await page.locator('.halls[data-phase="explore"]').waitFor();
  await expect.poll(() => page.locator(".parley").count()).toBe(0);
});
