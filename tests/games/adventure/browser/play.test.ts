import { expect, it } from "vitest";
import { den, WINNING_ROUTE } from "../worlds.ts";
import { openHall } from "../../../support/server.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  storyOn,
  untilTurn,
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
  await expect.poll(() => placesOn(page)).toEqual(["Dining Room (has cover)", "Hall"]);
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

it("shows a long passage that comes all at once from its beginning", async () => {
  const page = await visit((await openHall()).url, PHONE);
  await page.locator('.door[data-game="adventure"]').tap();
  await page.getByPlaceholder("What do you do?").waitFor();

  const { hiddenAbove, hiddenInAll } = await page.locator(".story").evaluate((story) => ({
    hiddenAbove: story.scrollTop,
    hiddenInAll: story.scrollHeight - story.clientHeight,
  }));
  expect(hiddenInAll).toBeGreaterThan(100);
  expect(hiddenAbove).toBeLessThan(20);
});

it("replays with the sheet and the map no further on than the story", async () => {
  const hall = await openHall();
  const cat = await hall.open({ game: "adventure" });
  for (const text of ["s", ...Array(12).fill("look"), "d", "e"])
    await cat.act({ text }).expect(200);
  const page = await visit(`${hall.url}/replay/${cat.id}`, {
    remembered: { token: cat.token, text: "instant" },
  });

  await page.locator(".onward").waitFor();
  await page.locator(".sheet").waitFor();
  expect((await placesOn(page)).join()).not.toContain("Dining Room");
  await untilTurn(page, (await cat.look()).turn);
  expect(await placesOn(page)).toEqual(["Dining Room (has cover)", "Hall"]);
});

it("lists a world that was typed and not saved in the Workshop", async () => {
  const hall = await openHall();
  const page = await visit(`${hall.url}/workshop`);
  await page.getByRole("link", { name: "Upload or write a world" }).click();
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("End");
  await page.keyboard.type(" Again");
  await page.getByRole("link", { name: "The Workshop" }).click();

  const draft = page.getByRole("link", { name: "The Locked Larder Again" });
  await draft.click();
  await page.locator(".cm-line", { hasText: "The Locked Larder Again" }).waitFor();
});

it("offers the new room's chips while the way there is still being told", async () => {
  const hall = await openHall();
  const cat = await hall.open({ game: "adventure" });
  await cat.act({ text: "look" }).expect(200);
  const remembered = { token: cat.token, text: "character", speed: "1" };
  const page = await visit(`${hall.url}/play/${cat.id}`, { ...PHONE, remembered });

  await page.getByRole("button", { name: /South/ }).tap();
  await page
    .locator('.table[data-state="telling"]')
    .getByRole("button", { name: /Down/ })
    .waitFor();
  expect(await page.getByRole("button", { name: "Examine towels" }).count()).toBe(0);
});

it("opens the second night at the door, and draws a chase that is escaped by tapping", async () => {
  const page = await visit((await openHall()).url, { ...PHONE, remembered: { text: "instant" } });
  const tap = (name) => page.locator(".prompt").getByRole("button", { name }).tap();
  const picture = page.locator(".whereabouts .scene");
  await page.getByRole("button", { name: "The second night" }).tap();

  await tap(/North/);
  await tap("Ask tortoise about Biscuit");
  await page.getByText("It seemed very proud.").first().waitFor();
  await tap(/North/);
  await page.getByRole("img", { name: /^Back Alley/ }).waitFor();
  await page.getByText("Small claws are clicking on the pavement to the north.").first().waitFor();
  await tap(/North/);
  await page.getByText("Run, hide or climb.").first().waitFor();
  expect(await picture.getAttribute("aria-label")).toMatch(/Pillar Box Corner.*Major/);
  expect(await page.locator(".deeds .chip").first().textContent()).toBe("Hide");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await tap("Hide");
  await page.getByText("can get no more in than that").first().waitFor();
});

it("leads from the morning after to the second night, which has its own board", async () => {
  const hall = await openHall();
  const cat = await hall.open({ game: "adventure", name: "Pip" });
  for (let at = 0; at < WINNING_ROUTE.length; at += 10)
    await cat.act({ text: WINNING_ROUTE.slice(at, at + 10).join(". ") }).expect(200);
  const page = await visit(`${hall.url}/play/${cat.id}`, {
    remembered: { token: cat.token, text: "instant" },
  });

  await page.getByText(/^Mischief: \d+ of 14/).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "The second night" }).click();
  await page.getByText("the box sneezed").first().waitFor();

  await page.goto(`${hall.url}/scores`);
  await page.locator('[data-game="adventure"]:not([data-chapter])').getByText("Pip").waitFor();
  expect(await page.locator('[data-chapter="second-night"]').textContent()).not.toContain("Pip");
});
