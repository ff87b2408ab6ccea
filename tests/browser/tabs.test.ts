import { expect, it } from "vitest";
import { openHall } from "../support/server.ts";
import { as, expectAccessible, expectRefusal, secondTab, useChromium } from "./chromium.ts";

const visit = useChromium();
const PASSWORD = "open sesame";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const shows = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const playersIn = async (hall) => (await hall.stored()).players.map(({ name }) => name).sort();

async function logIn(page, name, password = PASSWORD) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Log in").click();
}

it("follows a login, a logout and a deletion in another tab", async () => {
  const hall = await openHall();
  await hall.enrol("Mo", PASSWORD);
  const first = await visit(`${hall.url}/adventurer`, as(await hall.enrol("Guest")));
  const second = await secondTab(first);

  await button(first, "Delete account").click();
  await shows(first, "Delete Guest?");
  await logIn(second, "Mo");
  await shows(first, "Mo");
  expect(await first.getByRole("dialog").count()).toBe(0);

  await button(first, "Log out").click();
  await shows(second, "A blank page");
  await logIn(second, "Mo");

  await button(first, "Delete account").click();
  await first.getByLabel("Your password", { exact: true }).fill("not this one");
  await button(first, "Delete for good").click();
  await expectRefusal(button(first, "Delete for good"), /password/);
  await expectAccessible(first);
  expect(await playersIn(hall)).toEqual(["Guest", "Mo"]);

  await first.getByLabel("Your password", { exact: true }).fill(PASSWORD);
  await button(first, "Delete for good").click();
  await Promise.all([shows(first, "A blank page"), shows(second, "A blank page")]);
  expect(await playersIn(hall)).toEqual(["Guest"]);
});

it("deletes the player whom it shows, even if it has not heard of a login elsewhere", async () => {
  const hall = await openHall();
  const mo = await hall.enrol("Mo", PASSWORD);
  const page = await visit(`${hall.url}/adventurer`, as(await hall.enrol("Guest")));
  await button(page, "Delete account").click();

  // A page gets no event for its own write, as a frozen tab gets none for another's.
  await page.evaluate((token) => (localStorage["guildhall.token"] = token), mo.token);
  await button(page, "Delete for good").click();
  await shows(page, "Mo");
  expect(await playersIn(hall)).toEqual(["Mo"]);
});

it("leaves nothing for the next person but the device's settings", async () => {
  const hall = await openHall();
  const remembered = { commands: "a secret", "embedded.training": "a game", theme: "dark" };
  const page = await visit(
    `${hall.url}/adventurer`,
    as(await hall.enrol("Mo", PASSWORD), { remembered }),
  );
  await button(page, "Get a code").click();
  await page.locator(".code").waitFor();
  const code = await page.locator(".code").innerText();

  await button(page, "Log out").click();
  await page.getByText("You are logged out.").waitFor();
  expect(
    await page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key !== "seeded")
        .sort(),
    ),
  ).toEqual(["guildhall.text", "guildhall.theme"]);
  await page.getByLabel("Your name").fill("Pip");
  await page.keyboard.press("Enter");
  await shows(page, "Pip");
  expect(await page.content()).not.toContain(code);
  await hall.post("/login", { code }).expect(401);
});

it.each([
  ["a request", (page) => button(page, "Export").click(), () => "/adventurer"],
  ["a game's socket", () => {}, (game) => `/play/${game.id}`],
])(
  "goes to the login form when %s finds that the token has ended, and then back",
  async (_what, notice, pathOf) => {
    const hall = await openHall();
    const mo = await hall.enrol("Mo", PASSWORD);
    const address = hall.url + pathOf(await hall.open({}, mo.token));
    const page = await visit(address, as(mo));
    await page.locator(".choice, .named").first().waitFor();

    const elsewhere = (await hall.post("/login", { name: "Mo", password: PASSWORD })).body;
    await hall
      .call("patch", "/me", elsewhere.token)
      .send({ password: "a new one", currentPassword: PASSWORD })
      .expect(200);
    await notice(page);
    await shows(page, "Log in again");
    await expectAccessible(page);

    await logIn(page, "Mo", "a new one");
    await page.getByText("Welcome back, Mo.").waitFor();
    expect(page.url()).toBe(address);
    expect(await playersIn(hall)).toEqual(["Mo"]);
  },
);

it("never leads from the login form to another site", async () => {
  const hall = await openHall();
  const page = await visit("about:blank");
  for (const ended of [
    "//other.test",
    "/\\other.test",
    "https://other.test",
    "javascript:alert(1)",
  ]) {
    await page.goto(`${hall.url}/adventurer?ended=${encodeURIComponent(ended)}`);
    expect(await page.getByRole("link", { name: "go on as a newcomer" }).getAttribute("href")).toBe(
      "/",
    );
  }
});

it("takes a guest's drafts along at a login, and erases them with the account", async () => {
  const hall = await openHall();
  const [mo, guest] = [await hall.enrol("Mo", PASSWORD), await hall.enrol("Guest")];
  const draft = JSON.stringify({ path: "/workshop/notes", title: "Notes", text: "Unsaved." });
  const remembered = { [`draft.${guest.id}.one`]: draft, "draft.another.two": draft };
  const page = await visit(`${hall.url}/adventurer`, as(guest, { remembered }));
  const drafts = () =>
    page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes("draft"))
        .sort(),
    );

  await logIn(page, "Mo");
  await shows(page, "Mo");
  expect(await drafts()).toEqual(
    ["guildhall.draft.another.two", `guildhall.draft.${mo.id}.one`].sort(),
  );

  await button(page, "Delete account").click();
  await page.getByLabel("Your password", { exact: true }).fill(PASSWORD);
  await button(page, "Delete for good").click();
  await shows(page, "A blank page");
  expect(await drafts()).toEqual(["guildhall.draft.another.two"]);
});
