import { writeFile } from "node:fs/promises";
import { expect } from "vitest";

const SCREENS = [
  { width: 320, height: 568, text: 100 },
  { width: 390, height: 844, text: 100 },
  { width: 844, height: 390, text: 100 },
  { width: 390, height: 844, text: 200 },
];

/**
 * Shows the page as it is on small screens and with large text, and expects every control to be within
 * reach and nothing to spill. With SCREENSHOTS set to a folder, it leaves a picture of each there.
 */
export async function expectFitsSmallScreens(page, name, screens = SCREENS) {
  const browser = await page.context().newCDPSession(page);
  async function setTextSize(percent) {
    const pixels = (16 * percent) / 100;
    await browser.send("Page.setFontSizes", { fontSizes: { standard: pixels, fixed: pixels } });
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe(`${pixels}px`);
  }

  const faults = [];
  for (const { width, height, text } of screens) {
    await page.setViewportSize({ width, height });
    await setTextSize(text);
    await page.evaluate(settle);
    const label = `${name} ${width}x${height} ${text}%`;
    if (process.env.SCREENSHOTS)
      await writeFile(
        `${process.env.SCREENSHOTS}/${label}.png`,
        (await browser.send("Page.captureScreenshot")).data,
        "base64",
      );
    faults.push(...(await page.evaluate(findFaults, width)).map((fault) => `${label}: ${fault}`));
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await setTextSize(100);
  expect.soft(faults).toEqual([]);
}

async function settle() {
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  while (document.querySelector("[data-resting]")) await new Promise(requestAnimationFrame);
}

function findFaults(width) {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    element.getBoundingClientRect().width > 1;
  const nameOf = (element) =>
    (element.ariaLabel ?? element.textContent).replace(/\s+/g, " ").trim().slice(0, 40) ||
    element.outerHTML.slice(0, 60);
  const faults = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];

  for (const control of [...root.querySelectorAll("button, a, summary, input, select")].filter(
    isShown,
  )) {
    // A finger cannot scroll what hides its overflow, though a script can.
    control.scrollIntoView({ block: "center", inline: "nearest" });
    for (let box = control.parentElement; box; box = box.parentElement)
      if (getComputedStyle(box).overflowY === "hidden") box.scrollTo(0, 0);

    const [box] = control.getClientRects();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const behindDrawer = hit?.closest(".drawer.open") && !control.closest(".drawer, .glance");
    if (!control.contains(hit) && !behindDrawer)
      faults.push(`"${nameOf(control)}" is out of reach`);
    if (
      control.matches("input:not([type=checkbox], [type=radio], [type=number])") &&
      box.width < 100
    )
      faults.push(`"${nameOf(control)}" is too narrow to type in`);

    const cut = getComputedStyle(control).textOverflow === "ellipsis";
    const spill = Math.max(
      control.scrollHeight - control.clientHeight,
      control.scrollWidth - control.clientWidth,
    );
    if (control.matches("button:not(.monster), .button") && !cut && spill > 2)
      faults.push(`"${nameOf(control)}" spills out of its button`);
  }

  for (const element of [...root.querySelectorAll(":not(svg *, .unseen, .unseen *)")].filter(
    isShown,
  )) {
    if (
      ![...element.childNodes].some((node) => node.data?.trim() && node.nodeType === Node.TEXT_NODE)
    )
      continue;
    if (parseFloat(getComputedStyle(element).fontSize) < 10)
      faults.push(`"${nameOf(element)}" is under 10 px`);
    if (
      element.getBoundingClientRect().right > width + 1 &&
      !element.closest(".chips, .halls, .who, .state, .last-word, .masthead h1")
    )
      faults.push(`"${nameOf(element)}" runs off the screen`);
  }
  scrollTo(0, 0);
  return [...new Set(faults)];
}
