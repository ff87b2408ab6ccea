import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { seededDice } from "../../shared/engine/dice.ts";
import { openHall } from "../support/server.ts";
import { PHONE } from "./chromium.ts";
import { aimAt, tapAt } from "./hands.ts";
import { poorSignal } from "./poor-signal.ts";
import { storedState } from "./stored-state.ts";

/** 0 to 14 spoil each call in each way. */
const SEED = Number(process.env.CLUMSY_SEED ?? 0);

/**
 * Plays a scenario on two servers: with care on one, and on the other with every tap doubled and a poor
 * signal. Both must end with the same in their stores, which is returned. The scenario gets:
 *
 * - `hall`, its server;
 * - `open(path, options)`, which gives a page on a phone;
 * - `tap(control, until)`, which taps, waits for the locator `until` or for that function to give true, and
 *   taps again after a refusal, as a person would.
 */
export async function expectSameWhenClumsy(visit, scenario, settings = {}) {
  const [careful, clumsy] = await Promise.all(
    [false, true].map(async (isClumsy) => {
      const hall = await openHall({ TURN_SECONDS: "600", ...settings });
      const signals = [];

      async function open(path, options = {}) {
        const page = await visit("about:blank", { ...PHONE, hasty: true, ...options });
        await page.addInitScript(dealTheSameDice);
        if (isClumsy) signals.push(await poorSignal(page.context(), SEED));
        await page.goto(hall.url + path);
        return page;
      }
      await scenario({ hall, open, tap: tapper(isClumsy) });
      return { state: await storedState(hall), spoiled: signals.flat() };
    }),
  );
  expect(clumsy.spoiled).not.toEqual([]);
  expect(clumsy.state, clumsy.spoiled.join("\n")).toEqual(careful.state);
  return careful.state;
}

function dealTheSameDice() {
  const send = fetch;
  globalThis.fetch = (url, init) =>
    init.method === "POST" && url.endsWith("/sessions")
      ? send(url, { ...init, body: JSON.stringify({ ...JSON.parse(init.body), seed: "torch" }) })
      : send(url, init);
}

function tapper(isClumsy) {
  const dice = seededDice(`clumsy ${SEED}`);

  return async function tap(control, until) {
    const page = control.page();
    const hasWorked = typeof until === "function" ? until : () => until.isVisible();
    const refusal = page.locator(".status-note.refused:not([data-read])");

    for (let tries = 0; tries < 3; tries++) {
      const spot = await aimAt(control);
      const doubled = isClumsy && (await control.getAttribute("data-repeats")) === null;
      await tapAt(page, spot, { times: doubled ? 2 : 1, gapMs: 79 + dice.roll(171) });

      const worked = async () => (await hasWorked()) || (await refusal.count()) > 0;
      await expect.poll(worked, { message: `After a tap on ${control}` }).toBe(true);
      if (await hasWorked()) return;

      // The request may have arrived after all. The page finds that out by its next poll, at the latest.
      await refusal.evaluateAll((notes) => notes.forEach((note) => (note.dataset.read = "")));
      for (let waits = 0; waits < 12; waits++) {
        await sleep(500);
        if (await hasWorked()) return;
      }
    }
    throw new Error(`${control} was refused three times.`);
  };
}

/** Taps Continue until the page shows something. */
export async function tapOnTo({ tap }, page, selector) {
  const wanted = page.locator(selector).first();
  for (;;) {
    await page.locator(`${selector}, .onward`).first().waitFor();
    if (await wanted.count()) return wanted;
    const told = await page.locator(".story > p").count();
    await tap(page.locator(".onward"), page.locator(".story > p").nth(told));
  }
}

/** Taps a control that plays a move, and waits until the story tells of it. */
export async function tapMove({ tap }, control) {
  const table = control.page().locator(".table");
  const told = () => table.locator(".story > p").count();
  const before = await told();
  await tap(control, async () => (await told()) > before);
}
