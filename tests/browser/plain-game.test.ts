import { expect, it } from "vitest";
import { allAct, openVillageHall, peer, startVillage, voteAgainst } from "../client/village.ts";
import { openHall } from "../support/server.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  storyOn,
  untilTurn,
  useChromium,
} from "./chromium.ts";

const visit = useChromium();

const seated = (hall, { id, token }, options = {}) =>
  visit(`${hall.url}/play/${id}`, { remembered: { token, text: "instant" }, ...options });

it("plays a game that has no view code, beside a sheet drawn from its view", async () => {
  const hall = await openHall();
  const page = await seated(hall, await hall.open({ game: "counting" }));
  await page.getByLabel("Add").fill("2");
  await page.keyboard.press("Enter");
  await untilTurn(page, 1);
  expect(await storyOn(page)).toEqual(["Count 1.", "Count 2."]);
  expect(await page.locator(".plain-sheet :is(dt, dd)").allInnerTexts()).toEqual(["Count", "2"]);
});

it("opens every seat of a game that needs company, and says how many more must come", async () => {
  const hall = await openVillageHall();
  const page = await visit(hall.url);
  await page.getByText("for 3 to 8 players").waitFor();
  await page.locator(".door").click();
  const start = page.locator('[data-choice="start"]');
  await expect.poll(() => start.innerText()).toMatch(/2 more/);
  await page.getByText("It takes at least 3").waitFor();
  expect(await page.locator(".member").count()).toBe(8);
  expect(await page.locator("main").innerText()).not.toMatch(/whenever you like|traits|\bwis\b/i);
  await expectAccessible(page);

  const code = await page.locator("p.code").innerText();
  const guest = await seated(hall, await hall.join(code, "Mo"), PHONE);
  await guest.getByText("1 more player is needed").waitFor();
  await start.click();
  await page.getByRole("alert").waitFor();

  await hall.join(code, "Ash");
  await guest.getByText("Waiting for Wanderer to start").waitFor();
  await start.click();
  await guest.locator(".table").waitFor();
});

it("keeps the night's secrets, counts down, and sets optional choices apart, for eight on a phone", async () => {
  const hall = await openVillageHall();
  const { wolf, seer, villager } = await startVillage(hall, 8);
  const page = await seated(hall, wolf, PHONE);

  await page.getByText("Who is choosing is a secret").waitFor();
  expect(await page.locator(".tick-mark").count()).toBe(0);
  const clock = () => page.getByRole("timer").innerText();
  const first = await clock();
  expect(first).toMatch(/^Dawn\s+0:\d\d$/);
  await expect.poll(clock).not.toBe(first);

  await page.getByLabel("Say something").fill("<b>Mutton?</b>");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => page.locator(".chat p").allInnerTexts())
    .toEqual([`not heard by all ${wolf.name}: <b>Mutton?</b>`]);

  await peer(seer);
  await villager.post("/chat", { text: "Morning." }).expect(200);
  await page.locator(".chat p:not(.private)", { hasText: "Morning." }).waitFor();
  const extras = page.getByRole("group", { name: "Optional choices" }).getByRole("button");
  expect(await extras.count()).toBe(7);
  expect(await page.locator(".waiting").count()).toBe(0);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Ready to vote" }).tap();
  await page.locator(".waiting", { hasText: seer.name }).waitFor();
  await extras.first().tap();
  await page.locator(".told-said", { hasText: `${wolf.name} points` }).waitFor();

  await page.getByRole("button", { name: "Sheet" }).tap();
  expect(await page.locator(".plain-sheet").innerText()).toMatch(/Your role\s+werewolf/);
  expect(await page.locator(".plain-sheet tbody tr").count()).toBe(8);
  await expectAccessible(page);
});

it("shows each player their own result and how every seat fared, there and in the hall", async () => {
  const hall = await openVillageHall();
  const { players, wolf, seer } = await startVillage(hall, 3);
  await peer(seer);
  await allAct(players, () => "ready");
  await allAct(players, voteAgainst(wolf));

  const [loser, winner] = [await seated(hall, wolf), await seated(hall, seer)];
  expect(await loser.locator(".results.lost #rank").innerText()).toBe("Rug");
  expect(await winner.locator(".results.won #rank").innerText()).toBe("Pillar of the Parish");
  expect(await winner.locator(".results tfoot").innerText()).toMatch(/Score\s+145/);
  expect(await loser.locator(".outcomes .outcome").allInnerTexts()).toEqual(["won", "won", "lost"]);
  await expectAccessible(loser);

  await loser.goto(hall.url);
  expect(await loser.locator(".ledger a span").innerText()).toBe("Lost: Rug, 0");
});
