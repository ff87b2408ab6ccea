import { expect, it } from "vitest";
import {
  as,
  expectAccessible,
  PHONE,
  readUntil,
  secondTab,
  useChromium,
} from "../../../browser/chromium.ts";
import {
  answer,
  button,
  downloaded,
  draftsIn,
  expectText,
  stateOn,
  testEditor,
  textOn,
  write,
} from "../../../browser/editor.ts";
import { expectSameWhenClumsy } from "../../../browser/clumsy.ts";
import { openHall } from "../../../support/server.ts";
import { enrolAdmin, publish, roomCalled } from "../workshop.ts";

const visit = useChromium();
const version = (word) => roomCalled(`The ${word}`);

testEditor(visit, {
  route: "/rooms",
  field: "xml",
  path: "/workshop/edit",
  save: "Save draft",
  version,
});

async function withRoom() {
  const hall = await openHall();
  const pip = await hall.enrol("Pip", "secret");
  await publish(hall, pip, version("Tin"));
  return { hall, pip, stored: async () => (await hall.get("/rooms/the-tin", pip.token)).body };
}

it("keeps each tab's draft of one starter, for their author alone", async () => {
  const { hall, pip } = await withRoom();
  const first = await visit(`${hall.url}/workshop/edit?starter=blank`, as(pip));
  const second = await secondTab(first);
  await write(first, version("Salt"));
  await write(second, version("Soap"));
  await second.reload();
  await expectText(second, "Soap");

  await second.goto(first.url());
  await write(second, version("Jam"));
  await write(first, version("Ink"));
  expect((await draftsIn(first)).sort()).toEqual(["Ink", "Jam", "Soap"].map(version));

  await second.goto(`${hall.url}/adventurer`);
  await button(second, "Log out").click();
  await expect.poll(() => textOn(first).catch(() => "Ink")).not.toContain("Ink");
  await first.getByRole("link", { name: "The Workshop" }).click();
  await first.locator(".workshop .card").first().waitFor();
  expect(await first.locator(".drafts li").count()).toBe(0);

  await second.getByLabel("Name", { exact: true }).last().fill("Pip");
  await second.getByLabel("Password", { exact: true }).fill("secret");
  await button(second, "Log in").click();
  await expect.poll(() => first.locator(".drafts li").count()).toBe(3);

  const row = first.locator(".drafts li", { hasText: "Jam" });
  expect((await downloaded(first, button(row, "Download"))).text).toBe(version("Jam"));
  await button(row, "Discard").click();
  await answer(first, "Discard it");
  await expect.poll(() => first.locator(".drafts li").count()).toBe(2);
  await first.getByRole("link", { name: /Ink/ }).click();
  await button(first, "Discard").click();
  await answer(first, "Discard it");
  await expect.poll(() => draftsIn(first)).toEqual([version("Soap")]);
});

it("resumes autosave after a cut, and does not autosave a draft over a newer text", async () => {
  const { hall, pip, stored } = await withRoom();
  const page = await visit(`${hall.url}/workshop/edit/the-tin`, as(pip));
  await page.getByLabel("Title").waitFor();
  await page.context().setOffline(true);
  await page.getByLabel("Title").fill("The Salt");
  await expect.poll(() => stateOn(page)).toBe("No connection. Kept in this browser");
  await page.context().setOffline(false);
  await expect.poll(async () => (await stored()).xml).toContain("The Salt");
  await expect.poll(() => draftsIn(page)).toEqual([]);

  await hall.call("put", "/rooms/the-tin", pip.token).send({ xml: version("Soap") });
  await page.getByLabel("Title").fill("The Jam");
  await button(page, "Not saved: two texts").waitFor();
  await page.goto(`${hall.url}/workshop/edit/the-tin`);
  await page.getByRole("link", { name: "The Jam" }).waitFor();
  await expectText(page, "The Soap");
  expect((await stored()).xml).toBe(version("Soap"));
});

it("speaks of the form's fields within a phone's view, marks them, and undoes a removal", async () => {
  const hall = await openHall();
  const page = await visit(`${hall.url}/workshop/edit?starter=blank`, PHONE);
  await button(page, "+ Choice").tap();
  const problem = button(page, "Choice 3 › What they do Fill this in.");
  const { y, height } = await problem.boundingBox();
  expect([y > 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
  await problem.tap();
  await page.keyboard.type("Knock");
  expect(await page.getByLabel("What they do").last().inputValue()).toBe("Knock");

  await page.getByLabel("Title").fill("");
  expect(await page.locator("[aria-invalid]").getAttribute("aria-label")).toBe("Title");
  await expectAccessible(page);
  await button(page, "Undo").tap();
  await expect.poll(() => page.getByLabel("Title").inputValue()).toBe("A Bare Room");

  const texts = () => page.getByLabel("What happens").count();
  await page.getByLabel("Remove this resolution").last().tap();
  await page.getByRole("button", { name: /^Resolution 1 The last resolution must/ }).waitFor();
  expect(await page.locator(".faults").innerText()).not.toMatch(/[<>]|Line/);
  await button(page, "Undo").tap();
  await expect.poll(texts).toBe(2);
  await button(page, "Redo").tap();
  await expect.poll(texts).toBe(1);

  await page.getByRole("link", { name: "The Workshop" }).tap();
  await page.getByRole("link", { name: "A bare room", exact: true }).tap();
  await expect.poll(texts).toBe(2);
});

it("takes a follow-on room's title for its id, and asks before publishing an unknown one", async () => {
  const { hall, pip, stored } = await withRoom();
  const page = await visit(`${hall.url}/workshop/edit/the-tin`, as(pip));
  const next = page.getByLabel("Usually followed by");
  await next.fill("the dumb");
  await page.locator("[aria-invalid][list]").waitFor();
  await button(page, "Publish").click();
  await answer(page, "Go back");
  expect((await stored()).revision).toBe(1);

  await next.fill("The Dumbwaiter");
  await button(page, "Publish").click();
  await expect.poll(() => stateOn(page)).toBe("It is published");
  expect((await stored()).xml).toContain('next="the-dumbwaiter"');
});

it("tries the published text from a room's page and the draft from its editor, leads back, and reverts", async () => {
  const { hall, pip, stored } = await withRoom();
  await hall.call("put", "/rooms/the-tin", pip.token).send({ xml: version("Salt"), draft: true });
  const page = await visit(`${hall.url}/workshop/rooms/the-tin`, as(pip));

  async function tryOut(title, back) {
    await button(page, "Play it now").click();
    await page.getByText(`they call it ‘${title}’`).first().waitFor();
    const id = new URL(page.url()).pathname.split("/").at(-1);
    await hall.playerIn({ id }, pip.token).playOn();
    await readUntil(page, ".results");
    await page.getByRole("link", { name: back }).click();
  }
  await tryOut("The Tin", "Back to the room");
  await page.getByRole("link", { name: "Edit" }).click();
  await tryOut("The Salt", "Back to the editor");
  await expectText(page, "The Salt");

  await button(page, "Revert").click();
  await answer(page, "Revert it");
  await expect.poll(stored).toMatchObject({ xml: version("Tin"), draft: false });
});

it("tells the author of a flagged room that publishing has not put it in play", async () => {
  const { hall, pip } = await withRoom();
  const page = await visit(`${hall.url}/workshop/edit/the-tin`, as(pip));
  await page.getByLabel("Title").fill("The Salt");
  await hall.post("/rooms/the-tin/flag", {}, (await enrolAdmin(hall)).token).expect(200);
  await button(page, "Publish").click();
  await page.getByText("It is saved, but not in play. An admin has flagged").waitFor();
  expect(await stateOn(page)).toBe("Saved, but flagged");
});

it("pages the library and an author's rooms, and leads to an unpublished one's Delete", async () => {
  const { hall, pip } = await withRoom();
  for (let count = 0; count < 10; count++) await publish(hall, pip, version(`Jam ${count}`), true);
  const page = await visit(`${hall.url}/workshop`, as(pip));
  await button(page.locator(".library"), "More").click();
  await expect.poll(() => page.locator(".shelves li").count()).toBe(48);
  await button(page.locator(".card", { hasText: "Your rooms" }), "More").click();
  await expect.poll(() => page.getByRole("link", { name: "Edit" }).count()).toBe(11);

  await page.getByRole("link", { name: "The Jam 3" }).click();
  await button(page, "Delete").click();
  await answer(page, "Delete for good");
  await page.waitForURL("**/workshop");
  await hall.get("/rooms/the-jam-3", pip.token).expect(404);
});

it("builds, saves and publishes a room clumsily", async () => {
  const { rooms, players } = await expectSameWhenClumsy(visit, async ({ open, tap }) => {
    const page = await open("/workshop/edit?starter=blank");
    const says = (state) => async () => (await stateOn(page)) === state;
    const choices = (count) => async () =>
      (await page.getByLabel("What they do").count()) === count;

    await page.getByLabel("Title").fill("The Tin");
    await tap(button(page, "Save draft"), says("Draft saved"));
    await tap(button(page, "+ Choice"), choices(3));
    await page.getByLabel("What they do").last().fill("Knock");
    await tap(button(page, "Remove this choice").first(), choices(2));
    await tap(button(page, "Undo"), choices(3));
    await tap(button(page, "Publish"), says("It is published"));
  });

  expect(players).toHaveLength(1);
  expect(rooms.filter(({ shipped }) => !shipped)).toMatchObject([
    { id: "the-tin", live: 1, draft: null },
  ]);
});
