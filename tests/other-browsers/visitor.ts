import { writeFileSync } from "node:fs";
import { expect, onTestFailed } from "vitest";

export const SIZES = { desktop: { width: 1280, height: 800 }, phone: { width: 450, height: 844 } };

function noteFaults() {
  const faults = (globalThis.faults = []);
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(blockedURI));
}

function isReady(selector) {
  const element = document.querySelector(selector);
  return Boolean(
    element?.getClientRects().length && !element.closest("[data-resting], [aria-busy=true]"),
  );
}

/** Somebody at a browser, on a server that is new to it and is reached over plain HTTP. */
export async function visitor(name, browser, hall, size, token) {
  const origin = hall.url.replace("127.0.0.1", browser.host);
  await browser.resize(size);
  await browser.go(`${origin}/scores`);
  await browser.run((token) => {
    localStorage["guildhall.text"] = "instant";
    if (token) localStorage["guildhall.token"] = token;
  }, token ?? "");
  expect(await browser.run(() => isSecureContext)).toBe(false);

  async function keepPicture(moment) {
    if (!process.env.SCREENSHOTS) return;
    await new Promise((resolve) => setTimeout(resolve, 600));
    writeFileSync(`${process.env.SCREENSHOTS}/${name}-${moment}.png`, await browser.picture());
  }
  onTestFailed(() => keepPicture("failure"));

  const textOf = (selector) =>
    browser.run((one) => document.querySelector(one)?.textContent ?? "", selector);

  /** Waits until something is shown and would take a tap, and passes any pause on the way. */
  const see = (selector) =>
    expect
      .poll(
        async () => {
          await browser.run(() => document.querySelector(".onward")?.click());
          return browser.run(isReady, selector);
        },
        { message: selector },
      )
      .toBe(true);

  return {
    see,
    textOf,
    run: browser.run,
    type: browser.type,
    read: (selector, text) => expect.poll(() => textOf(selector)).toContain(text),
    async go(path) {
      await browser.go(origin + path);
      await browser.run(noteFaults);
    },
    async click(selector) {
      await see(selector);
      await browser.click(selector);
    },
    /** Checks that nothing has gone wrong or sticks out, and saves a picture if SCREENSHOTS names a folder. */
    async check(moment) {
      const page = await browser.run(() => ({
        faults: globalThis.faults,
        sticksOut: document.documentElement.scrollWidth > innerWidth,
      }));
      expect(page).toEqual({ faults: [], sticksOut: false });
      await keepPicture(moment);
    },
  };
}
