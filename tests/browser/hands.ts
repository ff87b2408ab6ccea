import { setTimeout as sleep } from "node:timers/promises";

/**
 * Taps a point several times, `gapMs` apart, whatever comes to be there. Each tap bears the time at which
 * it was meant, as a real one does, so a busy machine cannot stretch the gap.
 */
export async function tapAt(page, { x, y }, { times = 1, gapMs = 0 } = {}) {
  const input = await page.context().newCDPSession(page);
  const began = Date.now();
  for (let tap = 0; tap < times; tap++) {
    const at = began + tap * gapMs;
    await sleep(Math.max(0, at - Date.now()));
    const mouse = { x, y, button: "left", clickCount: 1, timestamp: at / 1000 };
    await input.send("Input.dispatchMouseEvent", { ...mouse, type: "mousePressed" });
    await input.send("Input.dispatchMouseEvent", { ...mouse, type: "mouseReleased" });
  }
  await input.detach();
}

/** Looks at a control for as long as a person would, and gives its middle. */
export async function aimAt(control) {
  const ready = control
    .page()
    .locator(":not([data-resting], [data-resting] *, [aria-busy], [aria-busy] *)");
  await control.click({ trial: true });
  await control.and(ready).waitFor();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function doubleTap(control, gapMs = 200) {
  await tapAt(control.page(), await aimAt(control), { times: 2, gapMs });
}

/** Presses keys `gapMs` apart, with their times given in the same way. */
export async function typeKeys(page, keys, gapMs = 80) {
  const input = await page.context().newCDPSession(page);
  const began = Date.now();
  for (const [index, key] of [...keys].entries()) {
    const at = began + index * gapMs;
    await sleep(Math.max(0, at - Date.now()));
    const press =
      key === "\n" ? { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 } : { key, text: key };
    await input.send("Input.dispatchKeyEvent", { ...press, type: "keyDown", timestamp: at / 1000 });
    await input.send("Input.dispatchKeyEvent", { key: press.key, type: "keyUp" });
  }
  await input.detach();
}
