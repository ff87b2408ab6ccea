import { createServer } from "node:http";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { openHall } from "../../../support/server.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  readUntil,
  storyOn,
  untilTurn,
  useChromium,
} from "../../../browser/chromium.ts";
import { setLevers } from "./levers.ts";

const visit = useChromium();

async function sitDown(hall, request, { remembered, ...options } = {}) {
  const player = await hall.open({ game: "training", ...request });
  const page = await visit(`${hall.url}/play/${player.id}`, {
    remembered: { token: player.token, text: "instant", ...remembered },
    ...options,
  });
  return { player, page };
}

/** Presses Enter, which finishes a passage and passes a pause, until the choices are back. */
async function readOn(page, turn) {
  while (!(await page.locator(`.table[data-state="idle"][data-turn="${turn}"]`).count())) {
    if (await page.locator(".hurry, .onward").count()) await page.keyboard.press("Enter");
  }
}

it.each(["light", "dark"])(
  "is played by keyboard alone, with a reload, and passes axe in %s",
  async (colorScheme) => {
    const hall = await openHall();
    const page = await visit(hall.url, { colorScheme, remembered: {} });
    await page.locator(".door").first().waitFor();
    await expectAccessible(page);

    while (!(await page.locator('.door[data-game="training"]:focus').count()))
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");

    for (let turn = 0; ; turn++) {
      await readOn(page, turn);
      if (turn === 2) {
        const story = await storyOn(page);
        await page.reload();
        await untilTurn(page, 2);
        expect(await storyOn(page)).toEqual(story);
      }
      const over = await page.locator(".results").count();
      if (turn < 5 || over) await expectAccessible(page);
      if (over) break;

      if (await page.locator(".typing input:focus").count()) await page.keyboard.type("101\n");
      else await page.keyboard.press(await page.locator(".choice kbd").first().innerText());
    }

    const finished = page.url();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.waitForURL((url) => url.href !== finished);
    await page.goBack();
    expect(await page.locator(".results tfoot").innerText()).toMatch(/Score\s+\d+/);
  },
);

it("is played by touch on a narrow phone, with the sheet in a drawer", async () => {
  const name = "<img src=x>WWWWWWWWWWWWWWWWWWWWW";
  const { page } = await sitDown(await openHall(), { name }, PHONE);

  for (let turn = 0; !(await page.locator(".results").count());) {
    await setLevers(page);
    await page.locator("button.choice").first().tap();
    await untilTurn(page, ++turn);
    await expectNoSidewaysScroll(page);
  }
  expect(await page.locator(".sheet").last().isVisible()).toBe(false);
  await page.getByRole("button", { name: "Sheet" }).tap();
  expect(await page.locator(".sheet h2").last().innerText()).toContain(name);
  expect(await page.locator("img").count()).toBe(0);
  await expectAccessible(page);
});

it("shows the sheet's changes as they are told, and waits at a pause without a turn", async () => {
  const remembered = { text: "character", speed: "1" };
  const { page, player } = await sitDown(await openHall(), {}, { remembered });
  await readOn(page, 0);
  await page.keyboard.press("2");

  await page.locator(".untold").waitFor({ state: "attached" });
  expect(await page.locator(".sheet").innerText()).not.toContain("Armour");
  expect(await page.locator("[aria-live] p").last().textContent()).toMatch(
    /^“A Rogue!.*my watch\.”$/,
  );

  await page.keyboard.press("1");
  await page.locator(".onward").waitFor();
  expect(await page.locator(".sheet").innerText()).toContain("Armour 12");
  expect(await page.locator(".scene").getAttribute("aria-label")).toContain("Guild Master");

  await readOn(page, 1);
  expect(await page.locator(".scene").getAttribute("aria-label")).toContain("corridor");
  expect((await player.look()).turn).toBe(1);
});

it("remembers its settings, and shows the real rule", async () => {
  const { page } = await sitDown(await openHall(), {});
  await page.locator('[data-choice="wizard"]').click();
  await page.getByRole("button", { name: "Show the rule" }).click();
  await expect.poll(() => page.locator(".rule").innerText()).toContain("function enrol(");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("By sentence").check();
  await page.getByLabel("Candlelight").check();
  await expectAccessible(page);
  await page.reload();
  await untilTurn(page, 1);
  expect(await page.getByLabel("By sentence").isChecked()).toBe(true);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
});

it("plays a choice made while the server was down once, in both of two tabs", async () => {
  const hall = await openHall();
  const { page, player } = await sitDown(hall, {});
  const second = await page.context().newPage();
  await second.goto(page.url());
  await Promise.all([untilTurn(page, 0), untilTurn(second, 0)]);

  await hall.stop();
  await page.getByText("Reconnecting").waitFor();
  await page.locator('[data-choice="rogue"]').dblclick();
  await hall.restart();

  await Promise.all([untilTurn(page, 1), untilTurn(second, 1)]);
  const story = (await player.story()).map(({ text }) => text);
  expect([await storyOn(page), await storyOn(second)]).toEqual([story, story]);
  expect(await page.getByText("Reconnecting").count()).toBe(0);
});

it("lets a stranger watch a public game, and turns them from a private one", async () => {
  const hall = await openHall();
  const shown = await hall.open({ game: "training", visibility: "public", name: "Pip" });
  const page = await visit(hall.url);
  await page.getByRole("link", { name: /Pip/ }).click();
  await page.getByText("You are watching Pip").waitFor();
  await shown.act("rogue");
  await untilTurn(page, 1);

  await page.goto(`${hall.url}/play/${(await hall.open()).id}`);
  await page.getByText("This door is locked").waitFor();
  await expectAccessible(page);
});

it("plays inside another site's frame, and is still there after that site reloads", async () => {
  const site = createServer((_request, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`<iframe src="${hall.url}/embed/training" width="700" height="640"></iframe>`);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => void site.close());
  const origin = `http://127.0.0.1:${site.address().port}`;
  const hall = await openHall({ FRAME_ANCESTORS: origin });

  const page = await visit(origin);
  const frame = page.frameLocator("iframe");
  await frame.locator(".door").waitFor();
  expect((await hall.stored()).sessions).toEqual([]);

  await frame.locator(".door").click();
  await frame.locator('[data-choice="fighter"]').click();
  await untilTurn(frame, 1);
  await page.reload();
  await untilTurn(frame, 1);
});

it("shows a history, a replay, a shared result and a place on the board", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "training", name: "Pip" });
  await pip.playOn();
  const page = await visit(`${hall.url}/adventurer`, {
    remembered: { token: pip.token, text: "instant" },
  });

  await page.getByRole("link", { name: "Replay" }).click();
  await page.locator(".onward").waitFor();
  expect(await page.locator(".sheet").innerText()).toContain("14/14");
  await readUntil(page, ".results");
  expect(await storyOn(page)).toHaveLength((await pip.story()).length);
  await page.getByRole("button", { name: "Share" }).click();
  await page.waitForURL(/results/);

  const friend = await visit(page.url());
  await friend.getByText("Pip played Training Dungeon").waitFor();
  await expectAccessible(friend);
  await friend.goto(`${hall.url}/scores`);
  await friend.getByRole("link", { name: "Pip" }).click();
  await friend.getByRole("heading", { name: "Record" }).waitFor();
  await expectAccessible(friend);
});

it("opens the lock by its levers, and links the rule to the beginner's page", async () => {
  const hall = await openHall();
  const { player, page } = await sitDown(hall, { seed: "curl" }, PHONE);
  await player.act({ choice: "rogue" });
  await player.act({ choice: "walk" });
  await untilTurn(page, 2);

  await page.getByRole("button", { name: "Try the door" }).tap();
  await untilTurn(page, 3);
  expect(await page.getByRole("button", { name: "000, tried already" }).isDisabled()).toBe(true);

  for (const name of ["Lever 4", "Lever 2", "Lever 1", "Lever 2"])
    await page.getByRole("switch", { name }).tap();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try the door" }).tap();
  await untilTurn(page, 4);
  expect(await page.locator(".story").innerText()).toContain("four and one make five");

  await page.getByRole("button", { name: "Show the rule" }).tap();
  await page.goto(hall.url + (await page.locator(".rule a").getAttribute("href")));
  await page.getByRole("heading", { name: "A variable" }).waitFor();
});
