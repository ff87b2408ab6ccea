import { expect, it } from "vitest";
import { as, expectAccessible, PHONE, readUntil, useChromium } from "../../../browser/chromium.ts";
import { openHall } from "../../../support/server.ts";
import { gather } from "../party.ts";

const visit = useChromium();
const TELEVISION = { viewport: { width: 1920, height: 1080 }, remembered: { speed: "5" } };
const IPHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
/** In pixels at 1080 lines: the least that television guidelines allow for any words, and for running text. */
const SMALLEST = { any: 24, story: 36 };

async function keep(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await page.waitForTimeout(600);
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

/** Hurries the screen, as a key on its remote does, until it shows this. */
async function untilShown(screen, selector) {
  while ((await screen.locator(selector).count()) === 0) await screen.keyboard.press("Enter");
}

const inRoom = (page, room) =>
  readUntil(page, `.table[data-state="idle"]:has(.told-scene:has-text("Room ${room}:"), .results)`);

/** The size of the smallest words, and whatever of these is cut off by the window or by a box that scrolls. */
const measure = (page, whole) =>
  page.evaluate((selector) => {
    const seen = (element) => element.checkVisibility() && !element.closest(".unseen, svg");
    const worded = [...document.querySelectorAll("main *")].filter(
      (element) =>
        seen(element) &&
        [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
    );
    const isCut = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const box = element.closest(".story, .prompt, .side, main").getBoundingClientRect();
      return top < Math.max(0, box.top) - 1 || bottom > Math.min(innerHeight, box.bottom) + 1;
    };
    return {
      smallest: Math.min(
        ...worded.map((element) => parseFloat(getComputedStyle(element).fontSize)),
      ),
      cut: [...document.querySelectorAll(selector)]
        .filter(seen)
        .filter(isCut)
        .map((element) => element.innerText),
    };
  }, whole);

/** The story may still be scrolling into place. */
const expectWhole = (page, selector) =>
  expect.poll(async () => (await measure(page, selector)).cut).toEqual([]);

it(
  "plays a whole expedition on a television and four phones, through a reload and a restart",
  { timeout: 240_000 },
  async () => {
    const hall = await openHall({ TURN_SECONDS: "600" });
    const party = await gather(hall, 4, { seed: "sofa", options: { dungeon: "a-short-cruise" } });
    const phones = [];
    for (const player of party)
      phones.push(await visit(`${hall.url}/play/${player.id}`, as(player, IPHONE)));
    const [pip, mo] = phones;

    await mo.getByRole("button", { name: "Use a big screen" }).tap();
    const code = await mo.locator(".screen-code").innerText();
    await keep(mo, "phone-lobby");
    const screen = await visit(`${hall.url}/screen`, TELEVISION);
    await screen.getByLabel("The screen's code").fill(code.toLowerCase());
    await screen.keyboard.press("Enter");
    await screen.locator(".qr").waitFor();
    expect(await screen.locator(".code").innerText()).toBe(party[0].welcome.code);
    expect(await screen.locator(".arrivals li").allInnerTexts()).toEqual([
      "Pip",
      "Mo",
      "Ash",
      "Dot",
    ]);
    await expectAccessible(screen);
    await keep(screen, "screen-lobby");

    await pip.locator('[data-choice="start"]').tap();
    await untilShown(screen, '.stage[data-state="idle"]');
    await keep(screen, "screen-rumour");
    await expectWhole(screen, ".story > p, .room-list li");
    const ambition = (await party[0].look()).view.ambition.goal;
    expect(await pip.locator(".ambition").innerText()).toContain(ambition);
    expect(await screen.locator("body").innerText()).not.toContain(ambition);
    await keep(pip, "phone-rumour");
    for (const page of phones) await page.locator('[data-choice="bandages"]').tap();

    for (let room = 1; ; room++) {
      await Promise.all(phones.map((page) => inRoom(page, room)));
      if (await pip.locator(".results").count()) break;
      await untilShown(screen, `.stage[data-state="idle"] > h1:has-text("Room ${room}:")`);

      if (await mo.locator(".blaming").count()) {
        await mo.getByLabel("Blame Pip").tap();
        await screen.locator(".cast > li", { hasText: "Pip" }).locator(".hat").waitFor();
      }
      const pledging = (await pip.locator(".pledge").count()) > 0;
      if (pledging) {
        await pip.locator(".pledge").first().tap();
        await screen.locator(".board").getByLabel("Pledged by Pip").waitFor();
      }
      if (room === 2) await Promise.all([screen.reload(), mo.reload()]);
      if (room === 3) await hall.restart();
      await mo.locator(".choice").first().tap();
      await screen.locator(".cast > .picked", { hasText: "Mo" }).waitFor();

      const shown = await measure(screen, ".story > p, .board li, .cast > li");
      expect(shown).toEqual({
        smallest: expect.toSatisfy((size) => size >= SMALLEST.any),
        cut: [],
      });
      await keep(screen, `screen-room-${room}`);
      await keep(pip, `phone-room-${room}`);
      if (room === 1) for (const page of [screen, pip]) await expectAccessible(page);

      // Pip breaks every pledge.
      for (const page of [pip, ...phones.slice(2)])
        await page
          .locator(".choice")
          .nth(page === pip ? 1 : room % 2)
          .tap();
      if (room !== 1) continue;

      // The reveal is a show: each pick has the screen to itself before the next.
      await screen.locator(".story > .told-reveal").first().waitFor();
      expect(await screen.locator(".story > .told-reveal").count()).toBeLessThan(4);
      await screen.locator('.told-reveal[data-effect="broken"]', { hasText: "Pip" }).waitFor();
      await screen.locator(".told-success, .told-failure").waitFor();
      await keep(screen, "screen-reveal");
      await keep(pip, "phone-reveal");
      const size = await screen
        .locator(".story")
        .evaluate((story) => parseFloat(getComputedStyle(story).fontSize));
      expect(size).toBeGreaterThanOrEqual(SMALLEST.story);
    }

    await untilShown(screen, ".outcomes");
    await keep(screen, "screen-saga");
    const { result } = await party[0].look();
    expect(await screen.locator(".told-saga").innerText()).toBe(result.story);
    await expectWhole(screen, ".story > p, .outcomes li");
    const [picture] = await Promise.all([
      pip.waitForEvent("download"),
      pip.getByRole("button", { name: "Save the picture" }).tap(),
    ]);
    expect(picture.suggestedFilename()).toBe("saga.png");
    if (process.env.SCREENSHOTS) await picture.saveAs(`${process.env.SCREENSHOTS}/saga.png`);
    await keep(pip, "phone-saga");

    await mo.getByRole("button", { name: "Play again" }).tap();
    await screen.locator(".gathering", { hasText: "Mo starts the game" }).waitFor();
    await mo.getByRole("button", { name: "Turn it off" }).tap();
    await screen.getByText("This screen has been turned off").waitFor();
  },
);

it("shows the rumour, and each room's text, together with their choices on a phone", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "expedition", name: "Pip", seed: "alone" });
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, IPHONE));

  await readUntil(page, ".choice");
  await keep(page, "alone-rumour");
  await expectWhole(page, ".told-speech, .choice");
  await page.locator(".choice").first().tap();

  for (let room = 1; ; room++) {
    await page
      .locator(`.onward, .told-scene:has-text("Room ${room}:"), .results`)
      .first()
      .waitFor();
    await keep(page, `alone-pause-${room}`);
    await inRoom(page, room);
    if (await page.locator(".results").count()) break;
    await keep(page, `alone-room-${room}`);
    const intro = ".story > .told-scene:nth-last-of-type(1) ~ .told-narration";
    await expectWhole(page, `${intro}, .choice`);
    await page.locator(".choice").first().tap();
  }
});
