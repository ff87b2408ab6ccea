import sharp from "sharp";
import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { as, expectAccessible, expectRefusal, PHONE, useChromium } from "./chromium.ts";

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

it("shrinks a 48-megapixel photo for a portrait, and takes the same file again", async () => {
  const hall = await openHall();
  const page = await visit(`${hall.url}/adventurer`, as(await hall.enrol("Pip")));
  const noise = { type: "gaussian", mean: 128, sigma: 30 };
  const buffer = await sharp({ create: { width: 1000, height: 750, channels: 3, noise } })
    .png()
    .toBuffer()
    .then((small) => sharp(small).resize(8000, 6000).jpeg().toBuffer());
  expect(buffer.length).toBeGreaterThan(2_000_000);
  const upload = page.getByLabel("Upload a portrait");

  await upload.setInputFiles({ name: "me.jpg", mimeType: "image/jpeg", buffer });
  await page.locator("img.portrait").waitFor();
  await expectAccessible(page);
  // A browser reports no change for the file that the input still holds.
  expect(await upload.inputValue()).toBe("");

  await upload.setInputFiles({ name: "me.png", mimeType: "image/png", buffer: Buffer.from("No.") });
  await expectRefusal(page.locator(".upload"), "not a picture");
});

it("gives a password to the name that was typed, though Rename was not pressed", async () => {
  const hall = await openHall();
  const page = await visit(`${hall.url}/adventurer`, as(await hall.enrol("Wanderer")));
  await page.getByLabel("Your name").fill("Pip");
  await page.getByLabel("New password").fill("open sesame");
  await page.getByRole("button", { name: "Set password" }).click();
  await page.getByText("You log in as Pip.").waitFor();
  await hall.post("/login", { name: "Pip", password: "open sesame" }).expect(200);
});

it("offers a guest who has won a way to keep their adventurer, and not a player with a password", async () => {
  const hall = await openHall();
  const pip = await hall.open({ seed: "torch" });
  expect((await pip.playOn()).at(-1).status).toBe("won");
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip));

  await page.getByRole("link", { name: "Keep this adventurer" }).click();
  await page.getByLabel("New password").fill("open sesame");
  await page.keyboard.press("Enter");
  await page.getByText("Your password is set.").waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "The Orchard", level: 1 }).waitFor();
  expect(await page.getByText("Keep this adventurer").count()).toBe(0);
});

it("loses no edit that is made while the last is on its way", async () => {
  const hall = await openHall();
  const pip = await hall.enrol("Pip");
  const page = await visit(`${hall.url}/adventurer`, as(pip));
  await page.getByLabel("Your name").fill("Xen");
  let restore;
  const signal = new Promise((resolve) => (restore = resolve));
  await page.route("**/me", (route) => signal.then(() => route.continue()));

  await page.keyboard.type("\nia");
  await page.getByLabel("Intelligence").selectOption("15");
  await page.getByLabel("Wisdom").selectOption("14");
  restore();

  const traits = async () => (await hall.get("/me", pip.token)).body.traits;
  await expect.poll(traits).toMatchObject({ intelligence: 15, wisdom: 14 });
  await page.getByRole("heading", { name: "Xen" }).waitFor();
  expect(await page.getByLabel("Your name").inputValue()).toBe("Xenia");
});
