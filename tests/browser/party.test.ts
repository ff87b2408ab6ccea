import { expect, it } from "vitest";
import { gather } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { expectAccessible, PHONE, useChromium } from "./chromium.ts";

const visit = useChromium();

it("joins by a typed code, says why a code is refused, and shows a kicked player the door", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 1);
  const page = await visit(hall.url, PHONE);

  async function join(code) {
    await page.getByLabel("Join code").fill(code);
    await page.keyboard.press("Enter");
    await page.getByLabel("What shall they call you?").fill("Mo");
    await page.keyboard.press("Enter");
  }
  await join("aaaaaa");
  await page.getByText("No party has that code").waitFor();
  await expectAccessible(page);
  await page.goBack();
  await join(pip.welcome.code.toLowerCase());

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
  await pip.getByRole("link", { name: "Join" }).click();
  await pip.getByRole("button", { name: "Join the party" }).click();
  await expect
    .poll(() => friend.locator(".member strong").allInnerTexts())
    .toEqual(["Wanderer", "Pip"]);
});
