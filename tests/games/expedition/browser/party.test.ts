import { expect, it } from "vitest";
import { gather } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  readUntil,
  storyOn,
  useChromium,
} from "../../../browser/chromium.ts";

// A name that is not localhost, so that the pages have no more rights than a phone on a network gets.
const visit = useChromium(["--host-resolver-rules=MAP guild.test 127.0.0.1"]);
const overNetwork = (hall) => hall.url.replace("127.0.0.1", "guild.test");

const NAUGHTY = "<img src=x onerror=alert(1)>";

async function joinAs(name, link, options) {
  const page = await visit(link, options);
  await page.getByLabel("What shall they call you?").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".party").waitFor();
  return page;
}

async function pick(page, index) {
  await readUntil(page, ".choice");
  await page.locator(".choice").nth(index).click();
}

const inRoom = (page, room) =>
  readUntil(page, `.table[data-state="idle"]:has(.told-scene:has-text("Room ${room}:"), .results)`);

it("plays a whole expedition in four browsers, through a reload, a lost network and a restart", async () => {
  const hall = await openHall({ TURN_SECONDS: "600" });
  const pip = await visit(overNetwork(hall));
  expect(await pip.evaluate(() => isSecureContext)).toBe(false);
  await pip.getByLabel("Your name, if you like").fill("Pip");
  await pip.locator('.door[data-game="expedition"]').click();
  const link = await pip.locator(".invite .link").innerText();

  const [mo, ash, dot] = [
    await joinAs("Mo", link, PHONE),
    await joinAs(NAUGHTY, link, { colorScheme: "dark" }),
    await joinAs("Dot", link),
  ];
  const party = [pip, mo, ash, dot];
  await ash.getByLabel("Say something").fill(`${NAUGHTY} hello`);
  await ash.keyboard.press("Enter");
  await mo.getByText(`${NAUGHTY}: ${NAUGHTY} hello`).first().waitFor();
  await pip.getByLabel("Dungeon").selectOption("Dinner Is Served");
  await dot.getByText("A kind one to start with").waitFor();
  for (const page of [pip, mo]) await expectAccessible(page);

  await pip.locator('[data-choice="start"]').click();
  await mo.locator(".table").waitFor();
  await Promise.all(party.map((page, seat) => pick(page, seat)));

  for (let room = 1; ; room++) {
    await Promise.all(party.map((page) => inRoom(page, room)));
    if (await pip.locator(".results").count()) break;

    await pick(pip, 0);
    await dot.getByLabel("Pip has picked").first().waitFor({ state: "attached" });
    if (room === 1) {
      await Promise.all([pip.reload(), mo.reload()]);
      await pip.locator(".waiting").waitFor();
      for (const page of [mo, ash]) await expectAccessible(page);
      await expectNoSidewaysScroll(mo);
    }
    if (room === 2) await ash.context().setOffline(true);
    await pick(mo, 1);
    if (room === 2) {
      await ash.getByText("Reconnecting").waitFor();
      await ash.context().setOffline(false);
    }
    if (room === 3) await hall.restart();
    await pick(ash, 2);
    await pick(dot, 0);
  }

  const stories = await Promise.all(
    party.map(async (page) =>
      (await storyOn(page)).filter((line) => !/^Your (pick|secret)/.test(line)),
    ),
  );
  expect(stories[0].filter((line) => /goes to .*, for /.test(line))).toHaveLength(4);
  expect(stories).toEqual(party.map(() => stories[0]));
  for (const page of party) expect(await page.locator("img").count()).toBe(0);
  await expectAccessible(mo);

  await dot.getByRole("button", { name: "Play again" }).click();
  await pip.getByText("Dot wants another go").first().waitFor();
  await pip.getByRole("button", { name: "Play again" }).click();
  await dot.locator(".lobby .member", { hasText: "Pip" }).waitFor();
});

it("lets a guest rearrange their traits in the lobby", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 1, { game: "expedition" });
  const page = await joinAs("Mo", `${hall.url}/join/${pip.welcome.code}`, PHONE);

  await page.getByText("Change your name, portrait or traits").click();
  await page.getByLabel("Wisdom").selectOption("15");
  await expect.poll(async () => (await pip.look()).seats[1].traits.wisdom).toBe(15);
  await expect.poll(() => page.locator(".member .traits").nth(1).innerText()).toMatch(/wis\s+15/i);
});
