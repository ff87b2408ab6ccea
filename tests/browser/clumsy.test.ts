import { expect, it } from "vitest";
import { useChromium } from "./chromium.ts";
import { expectSameWhenClumsy } from "./clumsy.ts";

const visit = useChromium();

it("runs a lobby", async () => {
  const { sessions, stories } = await expectSameWhenClumsy(visit, async ({ hall, open, tap }) => {
    const page = await open("/");
    const button = (name) => page.getByRole("button", { name, exact: true });
    const menuOf = (name) => page.getByLabel(`Options for ${name}`);
    const rowOf = (name) => page.locator(".member", { hasText: name });

    await page.getByLabel("Your name, if you like").fill("Pip");
    await tap(page.locator('.door[data-game="picnic"]'), page.locator(".invite"));
    const code = await page.locator(".invite .code").innerText();

    const friend = await open(`/join/${code}`);
    await friend.getByLabel("What shall they call you?").fill("Mo");
    await tap(friend.getByRole("button", { name: "Join the party" }), friend.locator(".party"));
    for (const name of ["Ash", "Dot"]) await hall.join(code, name);

    for (const line of ["Who brought the rope?", "Anyone?"]) {
      await page.getByLabel("Say something").fill(line);
      await tap(button("Say"), page.locator(".chat").getByText(line));
    }
    await tap(menuOf("Dot"), button("Mute"));
    await tap(button("Mute"), rowOf("Dot").getByText("muted", { exact: false }));
    // The news may come before the answer, which closes the menu. A tap after that would open it again.
    await page.locator(".seat-menu [aria-busy=true]").first().waitFor({ state: "detached" });
    if (await button("Unmute").isVisible())
      await tap(menuOf("Dot"), () => button("Unmute").isHidden());

    await tap(menuOf("Ash"), button("Remove"));
    await tap(button("Remove"), button("Remove Ash"));
    await tap(button("Remove Ash"), () => rowOf("Ash").isHidden());
    if (await button("Keep them").isVisible()) await page.keyboard.press("Escape");
    await tap(button("Let back in"), () => button("Let back in").isHidden());

    const listed = page.getByLabel("List it in the hall");
    await tap(listed, async () => (await hall.stored()).sessions[0].visibility === "public");
    await tap(page.locator('[data-choice="start"]'), page.locator(".table"));
  });

  expect(sessions).toMatchObject([{ status: "playing", visibility: "public" }]);
  expect(stories[0].filter((line) => line.startsWith("Pip: "))).toHaveLength(2);
});

it("fills in the account page", async () => {
  const { players, transfers } = await expectSameWhenClumsy(visit, async ({ open, tap }) => {
    const page = await open("/adventurer");
    const button = (name) => page.getByRole("button", { name, exact: true });
    const heading = (name) => page.getByRole("heading", { name, exact: true });

    await page.getByLabel("Your name").fill("Pup");
    await tap(button("Sign"), heading("Pup"));
    await page.getByLabel("Your name").fill("Pip");
    await tap(button("Rename"), heading("Pip"));
    await tap(button("fox"), button("fox").and(page.locator("[aria-pressed=true]")));

    const looking = page.getByLabel("I am looking for a party");
    await tap(looking, page.locator(".tick:not([aria-busy]) > :checked:not([type=radio])"));
    await page.getByLabel("New password").fill("open sesame");
    await tap(button("Set password"), button("Log out"));
    await tap(button("Log out"), heading("Log in again").or(heading("A blank page")));

    await page.getByLabel("Name", { exact: true }).fill("Pip");
    await page.getByLabel("Password").fill("open sesame");
    await tap(button("Log in"), heading("Pip"));
    await tap(button("Get a code"), page.locator(".code"));
  });

  expect(players).toMatchObject([{ name: "Pip", password: "set", looking: 1 }]);
  expect(transfers).toHaveLength(1);
});
