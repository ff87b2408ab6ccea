import { join } from "node:path";
import { pathToFileURL } from "node:url";
import files from "@fastify/static";
import Fastify from "fastify";
import { expect, it, onTestFinished } from "vitest";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  secondTab,
  storyOn,
  untilTurn,
  useChromium,
} from "../../../browser/chromium.ts";
import { run } from "../../../support/command.ts";
import { freshFolder } from "../../../support/folders.ts";
import { setLevers } from "./levers.ts";

const visit = useChromium();

/** Exports the game, and serves its files under a sub-path, as GitHub Pages would. */
async function publish(...flags) {
  const root = freshFolder();
  await run(["export", "training", root, ...flags]);
  const app = Fastify({ forceCloseConnections: true });
  await app.register(files, { root, prefix: "/portfolio/dungeon/" });
  onTestFinished(() => app.close());
  return { root, url: `${await app.listen({ host: "127.0.0.1", port: 0 })}/portfolio/dungeon/` };
}

/** Opens a page, and fails the test if it ever asks for anything but a file of the site. */
async function visitSite(url, options, beforeLoad = () => undefined) {
  const page = await visit("about:blank", options);
  const strays = [];
  page
    .context()
    .on("request", (request) => request.url().startsWith(url) || strays.push(request.url()));
  page
    .context()
    .on("response", (response) => response.status() < 400 || strays.push(response.url()));
  page.on("websocket", (socket) => strays.push(socket.url()));
  onTestFinished(() => expect(strays).toEqual([]));

  await page.addInitScript(beforeLoad);
  await page.goto(url);
  await untilTurn(page, 0);
  return page;
}

async function tapFirst(page) {
  await setLevers(page);
  await page.locator("button.choice").first().click();
}

async function typeFirst(page) {
  const word = (await page.locator(".menu b").first().innerText()).split(" ").at(-1);
  await page.keyboard.type(`${word === "code" ? "101" : word}\n`);
}

async function playToTheEnd(page, move, turn = 0) {
  while (!(await page.locator(".results").count())) {
    await move(page);
    await untilTurn(page, ++turn);
  }
}

it.each([
  ["pictures", tapFirst],
  ["terminal", typeFirst],
])("is finished in the %s look, with a reload, and remembers the ending", async (look, move) => {
  const page = await visitSite((await publish("--look", look)).url);
  for (const turn of [1, 2]) {
    await move(page);
    await untilTurn(page, turn);
  }
  expect(await page.locator(".scene").count()).toBe(look === "pictures" ? 1 : 0);
  await expectAccessible(page);

  const story = await storyOn(page);
  await page.reload();
  await untilTurn(page, 2);
  expect(await storyOn(page)).toEqual(story);

  await playToTheEnd(page, move, 2);
  expect(await page.locator(".prompt :is(button, a)").allInnerTexts()).toEqual(["Another go"]);
  await expectAccessible(page);
  await page.reload();
  await page.getByRole("button", { name: "Another go" }).click();
  await untilTurn(page, 0);
  expect(await page.locator(".story").innerText()).toContain("attempt number 2");
  expect(await page.locator(".endings .found").count()).toBeGreaterThan(0);
});

it("shows the rule and its guide, and changes look in the middle of a game", async () => {
  const page = await visitSite((await publish()).url, PHONE);
  await tapFirst(page);
  await untilTurn(page, 1);
  await expectNoSidewaysScroll(page);

  await page.getByRole("button", { name: "Show the rule" }).click();
  await page.locator(".rule code", { hasText: "function enrol(" }).waitFor();
  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "how this game works" }).click();
  const guide = await opened;
  await guide.getByRole("heading", { name: "The whole loop" }).waitFor();
  await expectNoSidewaysScroll(guide);
  await expectAccessible(guide);

  await page.getByRole("button", { name: "Terminal" }).click();
  await untilTurn(page, 1);
  await page.locator("#command").fill("<b>dance");
  await page.keyboard.press("Enter");
  await page.getByText("Type one of: walk, torch, listen.").waitFor();
  await expectNoSidewaysScroll(page);
});

it("plays with storage denied, and says that nothing is kept", async () => {
  function denyStorage() {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  }
  const { url } = await publish();
  const page = await visitSite(url, { remembered: null, reducedMotion: "reduce" }, denyStorage);
  await page.getByText("This browser is keeping nothing").waitFor();

  await playToTheEnd(page, tapFirst);
  await page.getByRole("button", { name: "Another go" }).click();
  await page.locator(".story", { hasText: "attempt number 2" }).waitFor();
});

it("starts a new game after a damaged save, and says so", async () => {
  const page = await visitSite((await publish()).url);
  for (const [from, to] of [
    ["fighter", "fightor"],
    ['"moves"', ""],
  ]) {
    await tapFirst(page);
    await untilTurn(page, 1);
    await page.evaluate(
      ([from, to]) => {
        const key = "guildhall.site.training.game";
        localStorage[key] = localStorage[key].replace(from, to);
      },
      [from, to],
    );
    await page.reload();

    await page.getByText("Your saved game could not be read, so this is a new one.").waitFor();
    await untilTurn(page, 0);
  }
});

it("keeps two tabs on one game, also when one gives it up", async () => {
  const page = await visitSite((await publish()).url);
  const tab = await secondTab(page);
  await tapFirst(tab);
  await untilTurn(page, 1);

  await page.getByRole("button", { name: "Give up" }).click();
  await page.locator("dialog[open]").getByRole("button", { name: "Give up" }).click();
  await untilTurn(page, 0);
  await untilTurn(tab, 0);
  await tapFirst(page);
  await untilTurn(tab, 1);
});

it("plays when its page is opened as a file", async () => {
  const page = await visit(pathToFileURL(join((await publish()).root, "index.html")).href);
  await tapFirst(page);
  await page.getByRole("button", { name: "Terminal" }).click();
  await page.locator(".menu", { hasText: "Light the torch" }).waitFor();
});
