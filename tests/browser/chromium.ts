import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findProgram } from "../support/find-program.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map(
  (name) => `--disable-${name}`,
);

// The shell opens a page for under half the work, since it draws no window around it.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** Playwright waits until a click can land, so with this it leaves a new control alone, as a person does. */
function waitForControlsToSettle() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("[data-resting], [aria-busy=true] { pointer-events: none !important }");
  document.adoptedStyleSheets = [sheet];
}

/**
 * Starts Chromium for a test file. Each visitor has a browser profile of their own. A `hasty` one does not
 * wait for controls to settle.
 */
export function useChromium(args = []) {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findProgram("CHROMIUM", ...NAMES),
      args: [...QUIET, ...args],
    });
  });
  afterAll(() => browser?.close());

  return async function visit(
    url,
    { remembered = { text: "instant" }, hasty = false, ...options } = {},
  ) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    await context.addInitScript((settings) => {
      if (!settings || location.protocol === "about:" || localStorage.seeded) return;
      localStorage.seeded = true;
      for (const [name, value] of Object.entries(settings))
        localStorage[`guildhall.${name}`] = value;
    }, remembered);
    if (!hasty) await context.addInitScript(waitForControlsToSettle);

    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on(
      "console",
      (line) => /Content Security/i.test(line.text()) && faults.push(line.text()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });

    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** Options for `visit`, as a player who is logged in. */
export const as = ({ token }, options = {}) => ({
  ...options,
  remembered: { token, text: "instant", ...options.remembered },
});

/** Another tab of the same browser. */
export async function secondTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Waits for a refusal, and checks that it stands in the window, beside its control. */
export async function expectRefusal(control, text) {
  const page = control.page();
  const note = page.locator(".status-note.refused", { hasText: text });
  const [said, pressed] = [await note.boundingBox(), await control.boundingBox()];
  const gap = Math.max(said.y - pressed.y - pressed.height, pressed.y - said.y - said.height);
  expect(gap).toBeLessThan(40);
  expect(said.y).toBeGreaterThanOrEqual(0);
  expect(said.y + said.height).toBeLessThanOrEqual(page.viewportSize().height);
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

export const storyOn = (page) => page.locator(".story > :is(p, h2)").allTextContents();

/** Waits for something to be on the page, passing any pause on the way. */
export async function readUntil(page, selector) {
  for (;;) {
    await page.locator(`${selector}, .onward`).first().waitFor();
    if (await page.locator(selector).count()) return;
    await page.locator(".onward").dispatchEvent("click");
  }
}

export const untilTurn = (page, turn) =>
  readUntil(page, `.table[data-state="idle"][data-turn="${turn}"]`);
