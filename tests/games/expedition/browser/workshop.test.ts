import { expect, it } from "vitest";
import { openHall } from "../../../support/server.ts";
import { enrolAdmin, publish, roomCalled } from "../workshop.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  readUntil,
  storyOn,
  useChromium,
} from "../../../browser/chromium.ts";

const visit = useChromium();
const as = ({ token }, options = {}) => ({ remembered: { token, text: "instant" }, ...options });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const xmlOn = (page) => page.locator(".cm-content").innerText();

const TITLE = "The <i>Goose</i> Gate";

async function buildWithTheForm(page) {
  await page.getByRole("link", { name: "A bare room" }).click();
  await page.getByLabel("Title").fill(TITLE);
  await page.getByLabel("What the party finds").fill("A goose & <img src=x> bars the way.");
  await page.getByLabel("Another tag").fill("Goose");
  await page.getByLabel("What they do").first().fill("Honk back");
  await button(page, "+ Choice").click();
  await page.getByLabel("What they do").last().pressSequentially("Bribe it");

  await button(page, "+ Resolution").click();
  const added = page.getByRole("group", { name: "Resolution 2" });
  await added.getByLabel("Choice", { exact: true }).selectOption("bribe");
  await added.getByLabel("What happens").pressSequentially("It takes bread from");
  await added.getByLabel("Add the names of").selectOption("bribe");
  await button(added, "+ Change").click();
  await added.getByLabel("Stat or trait").selectOption("gold");
}

it("takes a room from the form to a stranger's rating, and then out of the pool", async () => {
  const hall = await openHall();
  const author = await visit(`${hall.url}/workshop`);
  await author.locator(".shelves").waitFor();
  await expectAccessible(author);
  await buildWithTheForm(author);

  const built = await xmlOn(author);
  expect(built).toMatch(
    /tags="goose"[^]*<choice id="honk" label="Honk back"\/>[^]*<if chose="honk"\/>[^]*It takes bread from \{bribe\}/,
  );
  await author.reload();
  await expect.poll(() => xmlOn(author)).toBe(built);
  await expectAccessible(author);

  await author.locator(".cm-line", { hasText: 'id="wait"' }).click();
  await author.keyboard.press("End");
  await author.keyboard.insertText("&");
  await expect.poll(() => author.locator(".faults").innerText()).toMatch(/^Line 5 /);
  expect(
    await author.locator(".cm-line:has(.cm-lintRange-error, .cm-lintPoint-error)").innerText(),
  ).toContain('id="wait"');
  expect(await button(author, "Publish").isDisabled()).toBe(true);

  await author.keyboard.press("Backspace");
  await author.keyboard.insertText('<choice id="flee" label="Flee"/>');
  await expect.poll(() => author.getByLabel("What they do").nth(2).inputValue()).toBe("Flee");
  await button(author, "Simulate").click();
  await author.getByText(/% of parties won/).waitFor();
  expect(await author.locator(".simulation .bars li").count()).toBe(3);
  await button(author, "Publish").click();
  await author.getByRole("link", { name: "published" }).click();

  const stranger = await hall.open({ game: "expedition", options: { tag: "goose" } });
  const player = await visit(`${hall.url}/play/${stranger.id}`, as(stranger, PHONE));
  await player.locator('[data-choice="purse"]').tap();
  await readUntil(player, '[data-choice="bribe"]');
  expect(await storyOn(player)).toContain("A goose & <img src=x> bars the way.");
  await player.locator('[data-choice="bribe"]').tap();
  await player.getByLabel("4 of 5 stars").tap();
  await button(player, "Made us laugh").tap();
  await expectAccessible(player);

  await expect
    .poll(async () => (await hall.get("/rooms/the-i-goose-i-gate")).body.comments)
    .toHaveLength(1);
  await author.reload();
  expect(await author.locator(".standing").innerText()).toMatch(/^★ 4.0 from 1 · 1 play /);
  expect(await author.locator(".bars").innerText()).toContain("Made us laugh");
  for (const page of [author, player])
    expect(await page.locator("main img, main i").count()).toBe(0);

  const reporter = await visit(author.url(), as(stranger));
  await reporter.getByText("Report this room").click();
  await reporter.getByLabel("What is wrong").fill("<b>Geese</b>");
  await reporter.keyboard.press("Enter");
  await reporter.getByText("An admin will look").waitFor();

  const admin = await visit(`${hall.url}/workshop/queue`, as(await enrolAdmin(hall)));
  await admin.getByText("“<b>Geese</b>”").waitFor();
  await button(admin, "Flag").click();
  await button(admin, "Restore").waitFor();
  for (let game = 0; game < 40; game++) {
    expect(
      (await hall.open({ game: "expedition" })).welcome.view.rooms.map(({ title }) => title),
    ).not.toContain(TITLE);
  }
});

it("remixes a shipped room on a phone, completes its names, and plays it at once", async () => {
  const hall = await openHall();
  const page = await visit(`${hall.url}/workshop/rooms/the-dumbwaiter`, PHONE);
  await page.getByRole("link", { name: "Remix this room" }).click();
  await page.getByLabel("Title").fill("My Dumbwaiter");
  await expectNoSidewaysScroll(page);

  await button(page, "XML").click();
  expect(await xmlOn(page)).toContain("<!-- A volunteer's dilemma");
  await page.locator(".cm-line", { hasText: "The only way out" }).click();
  await page.keyboard.type(" {wed");
  await page.getByRole("option", { name: "wedge" }).waitFor();
  for (let key = 0; key < 5; key++) await page.keyboard.press("Backspace");

  await button(page, "Play it now").click();
  await page.getByText("they call it ‘My Dumbwaiter’").first().waitFor();
  await page.goBack();
  await expect.poll(() => page.getByLabel("Title").inputValue()).toBe("My Dumbwaiter");
});

it("lists a player's rooms on their own page and on their public one", async () => {
  const hall = await openHall();
  const pip = await hall.enrol("Pip");
  await publish(hall, pip, roomCalled("The Boot Room"));

  const page = await visit(`${hall.url}/adventurer`, as(pip));
  await page.getByRole("link", { name: "The Boot Room" }).waitFor();
  expect(await page.getByRole("link", { name: "Edit" }).getAttribute("href")).toBe(
    "/workshop/edit/the-boot-room",
  );
  await page.getByRole("link", { name: "Your public page" }).click();
  await page.getByRole("heading", { name: "Rooms", exact: true }).waitFor();
  await page.getByRole("link", { name: "The Boot Room" }).waitFor();
});
