import { launch } from "puppeteer-core";
import { findProgram } from "../support/find-program.ts";

export async function openFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    defaultViewport: null,
    extraPrefsFirefox: { "network.dns.localDomains": "guild.test" },
  });
  const page = await browser.newPage();
  return {
    /** A name for loopback that is given no more rights than a server on the local network. */
    host: "guild.test",
    go: (url) => page.goto(url),
    resize: (size) => page.setViewport(size),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}
