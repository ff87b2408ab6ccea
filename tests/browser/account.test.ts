import sharp from "sharp";
import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { expectAccessible, PHONE, useChromium } from "./chromium.ts";

const visit = useChromium();

it("moves a guest to another device by a code, and back in by a password", async () => {
  const hall = await openHall();
  const [here, there] = [
    await visit(`${hall.url}/adventurer`),
    await visit(`${hall.url}/adventurer`, PHONE),
  ];
  await here.getByLabel("Your name").fill("Pip");
  await here.keyboard.press("Enter");
  await here.getByRole("button", { name: "Get a code" }).click();
  await here.locator(".code").waitFor();
  await expectAccessible(here);

  await there.getByLabel("Or a code").fill(await here.locator(".code").innerText());
  await there.keyboard.press("Enter");
  await there.getByLabel("New password").fill(" open sesame");
  await there.keyboard.press("Enter");
  await there.getByRole("button", { name: "Log out" }).click();
  await there.getByText("A blank page").waitFor();

  await there.getByLabel("Name", { exact: true }).fill("pip");
  await there.getByLabel("Password").fill(" open sesame");
  await there.keyboard.press("Enter");
  await there.getByRole("heading", { name: "Pip" }).waitFor();
  expect((await hall.stored()).players).toHaveLength(1);
});

it("takes an uploaded portrait", async () => {
  const hall = await openHall();
  const pip = await hall.open({ name: "Pip" });
  await pip.playOn();
  const page = await visit(`${hall.url}/adventurer`, { remembered: { token: pip.token } });
  const buffer = await sharp({ create: { width: 9, height: 9, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  await page
    .getByLabel("Upload a portrait")
    .setInputFiles({ name: "me.png", mimeType: "image/png", buffer });
  await page.locator("img.portrait").waitFor();
  await expectAccessible(page);
});
