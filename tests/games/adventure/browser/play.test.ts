import { expect, it } from "vitest";
import { den } from "../worlds.ts";
import { openHall } from "../../../support/server.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  storyOn,
  useChromium,
} from "../../../browser/chromium.ts";

const visit = useChromium();
const placesOn = (page) => page.locator(".place title").allTextContents();

it("takes typed commands, with completion, history and a map that grows", async () => {
  const page = await visit((await openHall()).url, { remembered: { text: "word" } });
  await page.locator('.door[data-game="adventure"]').click();
  const line = page.getByLabel("What do you do?");
  await line.waitFor();

  // Typed while the story is still being told, and none may be lost.
  await page.keyboard.type("s\nd\n");
  await page.keyboard.type("look\n");
  await expect
    .poll(() => page.locator(".told-choice").allTextContents())
    .toEqual(["s", "d", "look"]);

  await page.keyboard.type("take bi");
  await page.keyboard.press("Tab");
  expect(await line.inputValue()).toBe("take bike lamp ");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  expect(await line.inputValue()).toBe("look");

  await line.fill("e");
  await page.keyboard.press("Enter");
  await expect.poll(() => placesOn(page)).toEqual(["Dining Room", "Hall"]);
  await page.locator(".place", { hasText: "Hall" }).click();
  await page.getByRole("img", { name: "fatigue: 5 of 70" }).last().waitFor();
  await expectAccessible(page);
});

it("uploads a world, shows its warning and map, and wins it by tapping on a phone", async () => {
  const hall = await openHall();
  const page = await visit(`${hall.url}/workshop/worlds`, PHONE);
  const source = den(["orb|1|lick[Win,Sparkle]:<b>Mm.</b>"]).replaceAll("\n", "\r\n");
  const buffer = Buffer.from(`\ufeff${source}`, "utf16le");
  await page.getByText("It can be won.").waitFor();
  await page
    .getByLabel("Upload a file")
    .setInputFiles({ name: "den.zork", mimeType: "text/plain", buffer });

  await page.getByRole("button", { name: /Line 7 There is no event called "sparkle"/ }).waitFor();
  expect(await placesOn(page)).toEqual([expect.stringContaining("Den"), "Yard"]);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await page.getByRole("button", { name: "Play", exact: true }).tap();
  for (const name of [/East/, /West/, "Examine orb"])
    await page.getByRole("button", { name }).tap();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Lick orb" }).tap();
  await page.locator(".results.won").waitFor();
  expect(await storyOn(page)).toContain("<b>Mm.</b>");

  const [{ id }] = (await hall.stored()).worlds.filter(({ author_id }) => author_id);
  const friend = await visit(`${hall.url}/workshop/worlds/${id}`);
  await friend.getByRole("button", { name: "Play", exact: true }).click();
  await friend.getByText("A snug den.").first().waitFor();
});
