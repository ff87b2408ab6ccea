import { expect, it } from "vitest";
import { uploadPortrait } from "../support/admin.ts";
import { serve } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { fileOf } from "../support/games.ts";
import { expectAccessible, PHONE, useChromium } from "./chromium.ts";
import { doubleTap } from "./hands.ts";
import { expectFitsSmallScreens } from "./small-screens.ts";

const visit = useChromium();
const RUDE = "<b>Bum</b>";

const press = (where, name) => where.getByRole("button", { name, exact: true }).click();
const confirm = (page, name) => press(page.getByRole("dialog"), name);

it("does a host's afternoon from the admin page, on a server that needs a code", async () => {
  const env = { DATA_DIR: freshFolder(), SIGNUP: "code", SIGNUP_CODE: "acorn" };
  const server = await serve(env, "--game", fileOf("picnic"));
  const [, link] = await server.printed(/open (\S+setup=\w+)\n/);

  // The host becomes the admin, and makes a login code for a pupil.
  const host = await visit(link);
  const tab = (name) => host.getByRole("navigation").getByRole("link", { name }).click();
  const row = (text) => host.locator(".rows li", { hasText: text });
  await host.getByLabel("Name", { exact: true }).fill("Teacher");
  await host.getByLabel("Password").fill("open sesame");
  await press(host, "Take the keys");
  await press(host, "Add players");
  await host.getByLabel("Names, one to a line").fill("Pip\n\nAsh\tGrey\n");
  await doubleTap(host.getByRole("button", { name: "Add them" }));
  const code = await host.locator(".slips li", { hasText: "Pip" }).locator("code").textContent();
  await expectAccessible(host);
  await confirm(host, "Done");
  expect(await row("Ash Grey").count()).toBe(1);
  expect(host.url()).not.toContain("setup");

  // One pupil comes in by that code, and another by the server's.
  const rude = await visit(`${server.url}/scores`, PHONE);
  await rude.getByLabel("What shall they call you?").fill(RUDE);
  await rude.getByLabel("Sign-up code").fill("oak");
  await press(rude, "Sign up");
  await rude.getByText("That is not the sign-up code").waitFor();
  await expectAccessible(rude);
  await expectFitsSmallScreens(rude, "entrance");
  await rude.getByLabel("Sign-up code").fill("Acorn");
  await rude.keyboard.press("Enter");
  await rude.locator(".members-only").waitFor({ state: "detached" });
  const token = await rude.evaluate(() => localStorage["guildhall.token"]);
  await uploadPortrait(server, token);
  const party = await server.open({ game: "picnic", seats: 3 }, token);
  await rude.goto(`${server.url}/play/${party.id}`);

  const pip = await visit(server.url);
  await pip.getByLabel("Or a code").fill(code.toLowerCase());
  await press(pip, "Use code");
  await pip.getByLabel("Join code").and(pip.locator(".hall *")).fill(party.welcome.code);
  await press(pip, "Join");
  await press(pip, "Join the party");
  await pip.locator(".party").waitFor();
  await expect
    .poll(() => pip.locator("img.portrait").evaluate((image) => image.naturalWidth))
    .toBe(256);
  await party.act("start").expect(200);
  await party.post("/chat", { text: "Pip smells" }).expect(200);

  // The game is private until Pip reports a line of it.
  await tab("Games");
  await row("The Picnic").getByRole("link", { name: "Pip" }).waitFor();
  expect(await row("The Picnic").getByRole("link", { name: "Chat" }).count()).toBe(0);
  await press(pip, `Report: ${RUDE}: Pip smells`);
  await pip.getByLabel("What is wrong with it?").fill("I do not");
  await confirm(pip, "Report it");
  await pip.getByText("An admin will look.").waitFor();
  await pip.getByLabel(`Options for ${RUDE}`).click();
  await press(pip, "Report");
  await confirm(pip, "Report it");
  await pip.getByRole("dialog").waitFor({ state: "detached" });

  await press(host, "Refresh");
  await tab("Reports 2 waiting");
  const [chat, name] = ["A line of chat", "A name"].map((title) =>
    host.getByRole("article", { name: title }),
  );
  await chat.getByText("I do not").waitFor();
  await expectAccessible(host);
  await expectFitsSmallScreens(host, "reports");
  await chat.getByRole("link", { name: "Read the chat" }).press("Enter");
  await press(row("Pip smells"), "Remove line");
  await confirm(host, "Remove it");
  await pip.locator(".chat").getByText("An admin has removed this line.").waitFor();

  expect(await pip.locator("body").textContent()).not.toContain("smells");

  await tab("Reports");
  await press(chat, "Close report");
  await press(name, "Clear portrait");
  await confirm(host, "Clear it");
  await press(name, "Rename");
  await host.getByLabel("New name").fill("Rowan");
  await confirm(host, "Rename");
  await pip.locator(".party").getByText("Rowan").waitFor();
  await pip.locator(".story").getByText("Rowan is gathering a party.").waitFor();
  expect(await pip.locator("body").textContent()).not.toMatch(/Bum|smells/);
  expect(await pip.locator("img.portrait").count()).toBe(0);
  await press(name, "Close report");
  await host.getByText("Nobody has reported").waitFor();

  // A ban, and the end of the lesson.
  await tab("Players");
  await host.getByLabel("Part of a name").fill("row");
  await press(host, "Search");
  await row("Pip").waitFor({ state: "detached" });
  await press(row("Rowan"), "Ban");
  await confirm(host, "Ban");
  await rude.getByRole("heading", { name: "Log in again" }).waitFor();
  await press(row("Rowan"), "Lift ban");
  await row("Rowan").getByRole("button", { name: "Login code" }).waitFor();
  await tab("Players");
  await row("Pip").waitFor();
  await expectAccessible(host);
  await expectFitsSmallScreens(host, "players");

  await host.goto(`${server.url}/admin?tab=games`);
  await press(row("The Picnic"), "Close");
  await confirm(host, "Close it");
  await pip.locator(".story").getByText("An admin has closed this game.").waitFor();

  await tab("Record");
  await row("Closed The Picnic").waitFor();
  expect(
    (await host.locator(".rows li").allTextContents()).map((text) => /\w+/.exec(text)[0]).reverse(),
  ).toEqual([
    ...["Became", "Added", "Added", "Read", "Removed", "Closed", "Cleared", "Locked", "Renamed"],
    ...["Closed", "Banned", "Lifted", "Closed"],
  ]);

  await pip.goto(`${server.url}/admin`);
  await pip.getByText("Pip is not an admin.").waitFor();
});
