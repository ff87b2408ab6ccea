import { it } from "vitest";
import { gather, setOut } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { as, PHONE, useChromium } from "./chromium.ts";
import { expectFitsSmallScreens } from "./small-screens.ts";

const visit = useChromium();

it("fits each of the hall's own pages on small screens, and with large text", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 3, { name: "Philippa Longbottom-Smythe" });
  await pip.post("/party", { action: "kick", seat: 2 }).expect(200);
  const run = await hall.open({}, pip.token);
  await run.playOn();
  const [other] = await gather(hall, 1, { visibility: "public" });
  const [playing] = await setOut(hall, 2, { visibility: "public" });
  const { id } = (await hall.get("/me", pip.token)).body;
  const page = await visit("about:blank", as(pip, PHONE));

  for (const [name, path, ready] of [
    ["hall", "/", ".ledger"],
    ["join", `/join/${other.welcome.code}`, "main form"],
    ["adventurer", "/adventurer", ".named"],
    ["profile", `/profile/${id}`, ".named"],
    ["scores", "/scores", ".rows"],
    ["result", `/results/${run.id}`, ".results"],
    ["end", `/play/${run.id}`, ".again"],
    ["watching", `/play/${playing.id}`, ".table"],
    ["embed", "/embed/orchard", ".door"],
    ["not found", "/nowhere", ".notice"],
    ["lobby", `/play/${pip.id}`, ".choice"],
  ]) {
    await page.goto(hall.url + path);
    await page.locator(ready).first().waitFor();
    await expectFitsSmallScreens(page, name);
  }

  await page.getByLabel("Options for Mo").tap();
  await page.getByRole("button", { name: "Remove" }).tap();
  await expectFitsSmallScreens(page, "question");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Settings" }).tap();
  await expectFitsSmallScreens(page, "settings");
});
