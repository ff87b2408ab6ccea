import { expect, it } from "vitest";
import { gather, playToEnd, setOut } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { as, expectAccessible, expectRefusal, PHONE, useChromium } from "./chromium.ts";
import { doubleTap, typeKeys } from "./hands.ts";

const visit = useChromium();

it("joins by a pasted link, says why a code is refused, and shows a kicked player the door", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 1);
  const page = await visit(hall.url, PHONE);

  await page.getByLabel("Join code").fill("aaaaaa");
  await page.keyboard.press("Enter");
  await expectRefusal(page.getByLabel("Join code"), "No party has that code");
  await expectAccessible(page);

  await page.getByLabel("Join code").fill(`${hall.url}/join/${pip.welcome.code.toLowerCase()}.`);
  await page.keyboard.press("Enter");
  await page.getByText("Pip is gathering a party for The Picnic").waitFor();
  await page.getByLabel("What shall they call you?").fill("Mo");
  await page.keyboard.press("Enter");

  await page.getByText("Waiting for Pip to start").waitFor();
  await pip.post("/party", { action: "kick", seat: 1 }).expect(200);
  await page.getByText("The host has removed you").waitFor();
});

it("brings an invitation to the screen of a player who is looking for a party", async () => {
  const hall = await openHall();
  const { token } = await hall.enrol("Pip");
  const pip = await visit(`${hall.url}/adventurer`, { remembered: { token } });
  await pip.getByLabel("I am looking for a party").check();
  await pip.getByText("Written in the ledger").waitFor();
  await pip.getByRole("link", { name: "Your public page" }).click();
  await pip.getByText("Looking for a party.").waitFor();
  await expectAccessible(pip);

  const friend = await visit(hall.url);
  await friend.locator('.door[data-game="picnic"]').click();
  await friend.getByText("Find someone who").click();
  await friend.getByRole("button", { name: "Search" }).click();
  await friend.getByRole("button", { name: "Invite", exact: true }).click();
  await pip.getByText("Wanderer wants you in their party for The Picnic.").waitFor();
  await pip.getByRole("link", { name: "Join" }).click();
  await pip.getByRole("button", { name: "Join the party" }).click();
  await expect
    .poll(() => friend.locator(".member strong").allInnerTexts())
    .toEqual(["Wanderer", "Pip"]);
});

const namesIn = async (player) => (await player.look()).seats.map(({ name }) => name);

it("asks for no name at a link that leads nowhere", async () => {
  const page = await visit(`${(await openHall()).url}/join/AAAAAA`);
  await page.getByText("No party has that code").waitFor();
  expect(await page.locator("main input").count()).toBe(0);
});

it("removes only the player who was meant, after asking, and lets them back", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 4);
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, { hasty: true }));

  await doubleTap(page.getByLabel("Options for Mo"));
  await doubleTap(page.getByRole("button", { name: "Remove", exact: true }));
  expect(await namesIn(pip)).toEqual(["Pip", "Mo", "Ash", "Dot"]);
  await expectAccessible(page);
  await doubleTap(page.getByRole("button", { name: "Remove Mo" }));
  await expect.poll(() => namesIn(pip)).toEqual(["Pip", "Ash", "Dot"]);

  await doubleTap(page.getByRole("button", { name: "Let back in" }));
  await page.getByText("Mo can join again").waitFor();
  await hall.join(pip.welcome.code, "Mo", mo.token);
  expect(await namesIn(pip)).toEqual(["Pip", "Ash", "Dot", "Mo"]);
});

it("takes every letter typed in a lobby for chat, wherever the focus is", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 2);
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip));

  await page.getByRole("button", { name: "Say" }).click();
  await typeKeys(page, "so, wait\n");
  await page.getByRole("heading", { name: "Send for your friends" }).click();
  await typeKeys(page, "stop\n");
  await expect
    .poll(() => page.locator(".chat p").allInnerTexts())
    .toEqual(["Pip: so, wait", "Pip: stop"]);
  expect((await pip.look()).status).toBe("lobby");
});

it("offers a seat on a public lobby's page, and tells someone who is then removed", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 1, { visibility: "public" });
  const page = await visit(`${hall.url}/play/${pip.id}`, PHONE);

  await page.getByRole("link", { name: "Join the party" }).tap();
  await page.getByLabel("What shall they call you?").fill("Mo");
  await page.keyboard.press("Enter");
  await page.getByText("Waiting for Pip to start").waitFor();
  await pip.post("/party", { action: "kick", seat: 1 }).expect(200);
  await page.getByText("The host has removed you").waitFor();
  expect(await page.getByRole("link", { name: "Join the party" }).count()).toBe(0);
});

it("names who is still to come for another game, and asks before starting without them", async () => {
  const hall = await openHall();
  const [pip, mo] = await setOut(hall, 2);
  await playToEnd([pip, mo]);
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip));

  await page.getByRole("button", { name: "Play again" }).click();
  await page.getByText("Still to come: Mo.").waitFor();
  await page.locator('[data-choice="start"]').click();
  await page.getByRole("button", { name: "Wait for them" }).click();
  await mo.post("/again").expect(({ body }) => expect(body.status).toBe("lobby"));

  await page.getByText("Still to come").waitFor({ state: "hidden" });
  await page.locator('[data-choice="start"]').click();
  await page.locator(".table").waitFor();
});

it("does not offer to make a bot the host", async () => {
  const hall = await openHall();
  const [pip, mo] = await setOut(hall, 2);
  await mo.leave();
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip));
  await page.getByLabel("Options for Mo").click();
  expect(await page.locator(".seat-menu[open] button").allInnerTexts()).toEqual([
    "Mute",
    "Remove",
    "Report",
  ]);
});

it("sends letters to the chat after a setting was used, and keeps a half-typed line when the game starts", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 2);
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));

  await page.getByLabel("List it in the hall").click();
  await page.getByText("Anyone may now join").first().waitFor({ state: "attached" });
  await typeKeys(page, "I need ", 20);
  await pip.act("start").expect(200);
  await page.locator(".table").waitFor();
  await page.waitForTimeout(1500);
  await typeKeys(page, "2 minutes\n", 20);

  await page.locator(".chat").getByText("Pip: I need 2 minutes").waitFor();
  const { seats, visibility } = await pip.look();
  expect([seats[0].awaited, visibility]).toEqual([true, "public"]);
});

it("says that someone has declined, and does not call them invited", async () => {
  const hall = await openHall();
  const [[pip], mo] = [await gather(hall, 1), await hall.enrol("Mo")];
  await hall.call("patch", "/me", mo.token).send({ looking: true }).expect(200);
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip));
  const button = (name) => page.getByRole("button", { name, exact: true });

  await page.getByText("Find someone who").click();
  for (const name of ["Search", "Invite"]) await button(name).click();
  await button("Invited").waitFor();
  await hall.call("delete", `/me/invites/${pip.id}`, mo.token).expect(204);

  for (const name of ["Search", "Invite"]) await button(name).click();
  await expectRefusal(button("Invite"), "Mo has declined");
});
