import { expect, it } from "vitest";
import { as, useChromium } from "../../../browser/chromium.ts";
import { button, stateOn, testEditor, write } from "../../../browser/editor.ts";
import { expectSameWhenClumsy } from "../../../browser/clumsy.ts";
import { openHall } from "../../../support/server.ts";
import { den } from "../worlds.ts";

const visit = useChromium();
const version = (word) => den(["orb|1|lick[Win]:Mm."]).replace("A Test", `The ${word}`);

testEditor(visit, {
  route: "/worlds",
  field: "source",
  path: "/workshop/worlds",
  save: "Save",
  extension: "zork",
  version,
});

it("shows no verdict but the present text's, and maps, shares and plays a world without one", async () => {
  const hall = await openHall();
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(`${hall.url}/workshop/worlds`, { permissions });
  const verdict = page.getByRole("region", { name: "Verdict" });
  await verdict.getByText("It can be won.").waitFor();

  // The solver is slow for as long as this lasts.
  await page.route("**/worlds/check", async (call) => {
    expect(call.request().headers().prefer).toBe("respond-async");
    const report = await (await call.fetch()).json();
    await call.fulfill({ json: { ...report, solution: { status: "unknown", pending: true } } });
  });
  await write(page, version("Tin").replace("[Win]", "[Sparkle]"));
  expect(await verdict.innerText()).not.toContain("can be won");
  await verdict.getByText("A cat is trying to win it").waitFor();
  await page.getByRole("button", { name: /no event called "sparkle"/ }).waitFor();
  await page.locator(".place", { hasText: "Yard" }).waitFor();

  await button(page, "Save").click();
  await button(page, "Copy link").click();
  const [{ id }] = (await hall.stored()).worlds.filter(({ author_id }) => author_id);
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`${hall.url}/workshop/worlds/${id}`);
  await button(page, "Play").click();
  await page.locator(".story").getByText("A snug den.").first().waitFor();

  await page.unrouteAll({ behavior: "wait" });
  await page.goBack();
  await verdict.getByText("It cannot be won").waitFor();
});

it("pages a long list of worlds", async () => {
  const hall = await openHall();
  const pip = await hall.enrol("Pip");
  for (let count = 0; count < 11; count++)
    await hall.post("/worlds", { source: version("Tin") }, pip.token).expect(201);
  const page = await visit(`${hall.url}/workshop`, as(pip));
  const card = page.locator('.card[data-game="adventure"]');
  await button(card, "More").waitFor();
  expect(await card.getByRole("listitem").count()).toBe(10);
  await button(card, "More").click();
  await expect.poll(() => card.getByRole("listitem").count()).toBe(12);
});

it("writes, saves, changes and plays a world clumsily", async () => {
  const { worlds, players, sessions } = await expectSameWhenClumsy(visit, async ({ open, tap }) => {
    const page = await open("/workshop/worlds");
    const isSaved = async () => (await stateOn(page)).startsWith("Saved");
    for (const word of ["Tin", "Salt"]) {
      await write(page, version(word));
      await tap(button(page, "Save"), isSaved);
    }
    await write(page, version("Soap"));
    await tap(button(page, "Revert"), button(page, "Revert it"));
    await tap(button(page, "Revert it"), isSaved);
    await write(page, version("Jam"));
    await tap(button(page, "Play"), page.locator(".table"));
  });

  expect(worlds.map(({ report }) => report.title)).toContain("The Jam");
  expect([worlds.length, players.length, sessions.length]).toEqual([2, 1, 1]);
});
