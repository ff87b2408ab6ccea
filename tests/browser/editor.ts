import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { as, expectAccessible, secondTab } from "./chromium.ts";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const textOn = (page) => page.locator(".cm-content").innerText();
export const stateOn = (page) => page.locator(".actions .state").innerText();
export const expectText = (page, words) => expect.poll(() => textOn(page)).toContain(words);
export const answer = (page, name) => button(page.getByRole("dialog"), name).click();

export const draftsIn = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([name]) => name.startsWith("guildhall.draft"))
      .map(([, stored]) => JSON.parse(stored).text),
  );

export async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

export const pick = (page, text) =>
  page
    .getByLabel("Upload a file")
    .setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

/** Pastes over the whole text. */
export async function write(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.locator(".cm-content").evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

/**
 * Tests what the editors share. `version(word)` is a file whose title holds the word. It is sent to `route`
 * in the body's `field`, edited at `path`, and saved by the button called `save`.
 */
export function testEditor(visit, { route, field, path, save, extension, version }) {
  async function withFile() {
    const hall = await openHall();
    const pip = await hall.enrol("Pip", "secret");
    const { id } = (await hall.post(route, { [field]: version("Tin") }, pip.token)).body;
    const file = `${route}/${id}`;
    return {
      hall,
      pip,
      file,
      address: `${path}/${id}`,
      stored: async () => (await hall.get(file, pip.token)).body[field],
    };
  }

  async function saved(page) {
    await button(page, save).click();
    await expect.poll(() => stateOn(page)).toMatch(/^(Saved|Draft saved)/);
  }

  it("shows both texts when two tabs save one file, and loses neither", async () => {
    const { hall, pip, address, stored } = await withFile();
    const first = await visit(hall.url + address, as(pip));
    await expectText(first, "Tin");
    const second = await secondTab(first);
    await write(second, version("Salt"));
    await saved(second);

    await write(first, version("Soap"));
    await button(first, save).click();
    const marked = (name) => first.getByRole("group", { name }).locator("mark").innerText();
    expect(await marked("Your text")).toContain("Soap");
    expect(await marked("The saved text")).toContain("Salt");
    expect(await stored()).toBe(version("Salt"));
    await expectAccessible(first);

    await button(first, "Keep mine").click();
    await expect.poll(stored).toBe(version("Soap"));
    await first.getByRole("link", { name: /Salt/ }).waitFor();

    await write(second, version("Jam"));
    await button(second, save).click();
    await button(second, "Use the saved text").click();
    await expectText(second, "Soap");
    expect((await draftsIn(second)).sort()).toEqual([version("Jam"), version("Salt")]);
    expect(await stored()).toBe(version("Soap"));
  });

  it("keeps each tab's draft of one starter, for their author alone", async () => {
    const { hall, pip } = await withFile();
    const first = await visit(hall.url + path, as(pip));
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

  it("hands release 0.1's drafts to the player, and announces one that is older than its file", async () => {
    const { hall, pip, address, stored } = await withFile();
    const kept = (word) => ({ text: version(word), title: word });
    const drafts = JSON.stringify({
      [address]: kept("Salt"),
      [`${path}?starter=blank`]: kept("Soap"),
      [`${path}/deleted`]: kept("Jam"),
    });
    const page = await visit(hall.url + address, as(pip, { remembered: { drafts } }));
    await page.getByRole("heading", { name: /This browser has another draft/ }).waitFor();
    await expectText(page, "Tin");
    const names = await page.evaluate(() => Object.keys(localStorage));
    expect(names.filter((name) => name.includes("draft"))).toEqual(
      Array(3).fill(expect.stringContaining(pip.id)),
    );

    await page.getByRole("link", { name: "Salt" }).click();
    await page.getByRole("group", { name: "The saved text" }).getByText(/Tin/).waitFor();
    await page.getByRole("link", { name: "The Workshop" }).click();
    await page.getByRole("link", { name: "Jam" }).click();
    await saved(page);
    expect((await draftsIn(page)).sort()).toEqual([version("Salt"), version("Soap")]);
    expect(await stored()).toBe(version("Tin"));
  });

  it("asks before an upload replaces the text, and can revert, download and delete", async () => {
    const { hall, pip, file, address } = await withFile();
    const page = await visit(hall.url + address, as(pip));
    await pick(page, version("Salt"));
    await answer(page, "Keep it");
    await expectText(page, "Tin");
    await page.locator(".upload:not([aria-busy])").waitFor();
    await pick(page, version("Salt"));
    await answer(page, "Replace it");
    await expectText(page, "Salt");
    await page.reload();

    expect(await downloaded(page, button(page, "Download"))).toEqual({
      name: `the-salt.${extension}`,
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
    await hall.get(file, pip.token).expect(404);
  });

  it("makes one guest and one file of a double click whose answer is lost, and of a deleted file a new one", async () => {
    const hall = await openHall();
    const page = await visit(hall.url + path);
    const loseAnswers = () =>
      page.route(`${hall.url}${route}{,/*}`, async (call) => {
        if (call.request().method() === "GET" || call.request().url().endsWith("/check"))
          return call.continue();
        await call.fetch();
        await call.abort();
      });
    const owned = async () => (await hall.stored())[route.slice(1)].filter((row) => row.author_id);

    for (const [lost, next] of [
      ["Tin", "Salt"],
      ["Soap", "Jam"],
    ]) {
      await loseAnswers();
      await write(page, version(lost));
      await button(page, save).dblclick();
      await page.locator(".status-note.refused").waitFor();
      await write(page, version(next));
      await page.unrouteAll({ behavior: "wait" });
      await saved(page);
    }
    const token = await page.evaluate(() => localStorage["guildhall.token"]);
    const [{ id }, ...more] = await owned();
    expect([more, (await hall.stored()).players.length, await draftsIn(page)]).toEqual([[], 1, []]);
    expect((await hall.get(`${route}/${id}`, token)).body[field]).toBe(version("Jam"));

    await hall.call("delete", `${route}/${id}`, token).expect(204);
    await button(page, save).click();
    await page.getByText("Your text is still here").waitFor();
    expect(await draftsIn(page)).toEqual([version("Jam")]);
    await saved(page);
    expect((await owned()).map((row) => row.id === id)).toEqual([false]);
  });
}
