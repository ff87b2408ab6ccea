import { expect, it } from "vitest";
import { as, useChromium } from "../../../browser/chromium.ts";
import {
  answer,
  button,
  downloaded,
  draftsIn,
  expectText,
  pick,
  saveBy,
  stateOn,
  testEditor,
  write,
} from "../../../browser/editor.ts";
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
  version,
});

it("asks before an upload replaces the text, and can revert, download and delete", async () => {
  const hall = await openHall();
  const pip = await hall.enrol("Pip");
  const { id } = (await hall.post("/worlds", { source: version("Tin") }, pip.token)).body;
  const page = await visit(`${hall.url}/workshop/worlds/${id}`, as(pip));
  await pick(page, version("Salt"));
  await answer(page, "Keep it");
  await expectText(page, "Tin");
  await page.locator(".upload:not([aria-busy])").waitFor();
  await pick(page, version("Salt"));
  await answer(page, "Replace it");
  await expectText(page, "Salt");
  await page.reload();

  expect(await downloaded(page, button(page, "Download"))).toEqual({
    name: "the-salt.zork",
    text: version("Salt"),
  });
  await button(page, "Revert").click();
  await answer(page, "Revert it");
  await expectText(page, "Tin");
  await button(page, "Undo").click();
  await expectText(page, "Salt");

  await button(page, "Delete").click();
  await answer(page, "Delete for good");
  await page.waitForURL("**/workshop");
  expect(await draftsIn(page)).toEqual([]);
  await hall.get(`/worlds/${id}`, pip.token).expect(404);
});

it("makes one guest and one world of a double click whose answer is lost, and of a deleted world a new one", async () => {
  const hall = await openHall();
  const page = await visit(`${hall.url}/workshop/worlds`);
  const loseAnswers = () =>
    page.route(`${hall.url}/worlds{,/*}`, async (call) => {
      if (call.request().method() === "GET" || call.request().url().endsWith("/check"))
        return call.continue();
      await call.fetch();
      await call.abort();
    });
  const owned = async () => (await hall.stored()).worlds.filter((row) => row.author_id);

  for (const [lost, next] of [
    ["Tin", "Salt"],
    ["Soap", "Jam"],
  ]) {
    await loseAnswers();
    await write(page, version(lost));
    await button(page, "Save").dblclick();
    await page.locator(".status-note.refused").waitFor();
    await write(page, version(next));
    await page.unrouteAll({ behavior: "wait" });
    await saveBy(page, "Save");
  }
  const token = await page.evaluate(() => localStorage["guildhall.token"]);
  const [{ id }, ...more] = await owned();
  expect([more, (await hall.stored()).players.length, await draftsIn(page)]).toEqual([[], 1, []]);
  expect((await hall.get(`/worlds/${id}`, token)).body.source).toBe(version("Jam"));

  await hall.call("delete", `/worlds/${id}`, token).expect(204);
  await button(page, "Save").click();
  await page.getByText("Your text is still here").waitFor();
  expect(await draftsIn(page)).toEqual([version("Jam")]);
  await saveBy(page, "Save");
  expect((await owned()).map((row) => row.id === id)).toEqual([false]);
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
  await expect.poll(() => card.getByRole("listitem").count()).toBe(13);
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
  expect([worlds.length, players.length, sessions.length]).toEqual([3, 1, 1]);
});
