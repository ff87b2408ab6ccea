import { expect, it } from "vitest";
import { gather } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { as, expectRefusal, PHONE, untilTurn, useChromium } from "./chromium.ts";

const visit = useChromium();
const NO_SIGNAL = "Check your connection";

it("puts a tick back as the server has it, when its change does not get through", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 1, { visibility: "public" });
  const page = await visit("about:blank", as(pip, PHONE));

  for (const [path, label, ticked] of [
    ["/adventurer", "I am looking for a party", false],
    [`/play/${pip.id}`, "List it in the hall", true],
  ]) {
    await page.goto(hall.url + path);
    const box = page.getByLabel(label);
    await box.waitFor();
    await page.context().setOffline(true);
    await box.tap();
    await expectRefusal(box, NO_SIGNAL);
    expect(await box.isChecked()).toBe(ticked);
    await page.context().setOffline(false);
  }
});

it("refuses a name and a line of chat beside their buttons on a phone, and keeps what was typed", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 2);
  await pip.post("/party", { action: "mute", seat: 1 }).expect(200);
  const page = await visit(`${hall.url}/play/${mo.id}`, as(mo, PHONE));

  await page.getByText("Change your name").tap();
  await page.getByLabel("Your name").fill("   ");
  await page.getByRole("button", { name: "Rename" }).tap();
  await expectRefusal(page.getByRole("button", { name: "Rename" }), /^[^"]*name[^"]*$/i);

  await page.getByLabel("Say something").fill("Hello?");
  await page.getByRole("button", { name: "Say" }).tap();
  await expectRefusal(page.getByRole("button", { name: "Say" }), "muted");
  expect(await page.getByLabel("Say something").inputValue()).toBe("Hello?");
});

it("marks the choice that was taken while the server is away", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));
  const second = page.locator(".choice").nth(1);
  await second.waitFor();

  await hall.stop();
  await second.tap();
  await page.locator(".status-note.pending", { hasText: "Sending" }).waitFor();
  const bright = () =>
    page
      .locator(".choice")
      .evaluateAll((all) =>
        all.flatMap((one, index) => (getComputedStyle(one).opacity === "1" ? [index] : [])),
      );
  await expect.poll(bright).toEqual([1]);

  await hall.restart();
  await untilTurn(page, 1);
  await page.locator(".status-note").waitFor({ state: "detached" });
});

it("offers another try when a page cannot be fetched", async () => {
  const hall = await openHall();
  const page = await visit(hall.url);
  await page.route("**/assets/scores-*", (route) => route.abort(), { times: 1 });
  await page.getByRole("link", { name: "Scores" }).click();
  await page.getByRole("link", { name: "Try again" }).click();
  await page.getByRole("heading", { name: "All time" }).first().waitFor();
});
