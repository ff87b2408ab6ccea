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

/** Presses the button called `name`, and waits until the server has the text. */
export async function saveBy(page, name) {
  await button(page, name).click();
  await expect.poll(() => stateOn(page)).toMatch(/^(Saved|Draft saved)/);
}

/**
 * Tests what the editors share. `version(word)` is a file whose title holds the word. It is sent to `route`
 * in the body's `field`, edited at `path`, and saved by the button called `save`.
 */
export function testEditor(visit, { route, field, path, save, version }) {
  async function withFile() {
    const hall = await openHall();
    const pip = await hall.enrol("Pip", "secret");
    const { id } = (await hall.post(route, { [field]: version("Tin") }, pip.token)).body;
    const file = `${route}/${id}`;
    return {
      hall,
      pip,
      address: `${path}/${id}`,
      stored: async () => (await hall.get(file, pip.token)).body[field],
    };
  }

  it("shows both texts when two tabs save one file, and loses neither", async () => {
    const { hall, pip, address, stored } = await withFile();
    const first = await visit(hall.url + address, as(pip));
    await expectText(first, "Tin");
    const second = await secondTab(first);
    await write(second, version("Salt"));
    await saveBy(second, save);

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
    await saveBy(page, save);
    expect((await draftsIn(page)).sort()).toEqual([version("Salt"), version("Soap")]);
    expect(await stored()).toBe(version("Tin"));
  });
}
