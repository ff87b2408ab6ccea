import { expect, it } from "vitest";
import { CUES } from "../../client/browser/sound/cues.ts";
import { LOOPS } from "../../client/browser/sound/loops.ts";
import { mutter, PLAIN_VOICE } from "../../client/browser/sound/mutter.ts";
import { later } from "../../client/browser/sound/notes.ts";
import orchard from "../support/fixtures/orchard.ts";
import { gather } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { as, expectAccessible, PHONE, untilTurn, useChromium } from "./chromium.ts";
import { liveEars, offlineEars, pitchesOf, soundButton } from "./ears.ts";

const visit = useChromium();

/** Each tree is a blow, and the label is a dozen events at once. */
const noisy = {
  ...orchard,
  act(state, move, table) {
    if (move.choice === "pick") table.tell({ type: "hit", text: "Thwack." });
    if (move.choice === "net")
      for (const type of ["miss", "bump", "heal", "death", "loot", "boon"].flatMap((one) => [
        one,
        one,
      ]))
        table.tell({ type, text: "Chaos." });
    return orchard.act(state, move, table);
  },
};

async function sitDown(remembered) {
  const hall = await openHall({}, [noisy]);
  const pip = await hall.open({ game: "orchard" });
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip, { remembered }));
  const ears = await liveEars(page);
  await untilTurn(page, 0);
  async function choose(choice, turn) {
    await page.locator(`[data-choice="${choice}"]`).click();
    await untilTurn(page, turn);
  }
  return { page, ears, choose };
}

it("renders every cue neither silent nor clipped, and lets it die away", async () => {
  const measure = await offlineEars(await visit("about:blank"));
  const cues = { ...CUES, speech: mutter(PLAIN_VOICE, "“Is that a new hat?”") };
  for (const [name, cue] of Object.entries(cues)) {
    const { peak, tail, seconds } = await measure(cue);
    expect.soft(peak, name).toBeGreaterThan(0.04);
    expect.soft(peak, name).toBeLessThan(0.9);
    expect.soft(tail, name).toBeLessThan(0.001);
    expect.soft(seconds, name).toBeLessThan(2);
  }
});

it("renders every place's loop quietly, with no silent second where it comes round", async () => {
  const measure = await offlineEars(await visit("about:blank"));
  for (const [name, { notes, every }] of Object.entries(LOOPS)) {
    const { peak, bySecond } = await measure([...notes, ...later(every, notes)]);
    expect.soft(peak, name).toBeLessThan(0.1);
    expect.soft(Math.min(...bySecond.slice(2, 2 * every)), name).toBeGreaterThan(0.003);
  }
});

it("fetches and plays nothing until it is asked, and remembers either answer", async () => {
  const { page, ears, choose } = await sitDown();
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await choose("pole", 1);
  await choose("pick", 2);
  expect(await ears.states()).toEqual([]);
  expect(await fetched()).not.toContain("/mixer-");

  await soundButton(page).click();
  await expect.poll(ears.pitches).toEqual(pitchesOf(LOOPS.hall.notes));
  expect(await fetched()).toContain("/mixer-");
  await choose("pick", 3);
  expect(await ears.pitches()).toEqual(expect.arrayContaining(pitchesOf(CUES.hit)));

  await page.reload();
  await untilTurn(page, 3);
  expect(await soundButton(page).getAttribute("aria-pressed")).toBe("true");
  await expect.poll(ears.pitches).toEqual(pitchesOf(LOOPS.hall.notes));

  await soundButton(page).click();
  await choose("pick", 4);
  expect(await ears.pitches()).toEqual([]);
  await expect.poll(ears.states).toEqual(["suspended"]);
  await page.reload();
  expect(await soundButton(page).getAttribute("aria-pressed")).toBe("false");
});

it("plays only the last four cues of a rush, and falls silent on leaving the game", async () => {
  const { page, ears, choose } = await sitDown();
  await soundButton(page).click();
  await expect.poll(ears.pitches).not.toEqual([]);

  await choose("net", 1);
  const last = [CUES.heal, CUES.death, CUES.coins, CUES.chime];
  expect(await ears.pitches()).toEqual(last.flatMap(pitchesOf));

  await page.getByRole("link", { name: "Guildhall" }).click();
  await expect.poll(ears.states).toEqual(["suspended"]);
});

it("is offered at once on a big screen, whose phones go quiet unless they ask", async () => {
  const hall = await openHall();
  const [pip] = await gather(hall, 1, { seats: 3 });
  const phone = await visit(`${hall.url}/play/${pip.id}`, as(pip, PHONE));
  const phoneEars = await liveEars(phone);
  await soundButton(phone).tap();
  await expect.poll(phoneEars.states).toEqual(["running"]);

  const { token } = (await pip.post("/screens", {}).expect(201)).body;
  await expect.poll(phoneEars.states).toEqual(["suspended"]);
  expect(await soundButton(phone).getAttribute("aria-pressed")).toBe("false");

  const screen = await visit(`${hall.url}/screen#${token}`);
  const screenEars = await liveEars(screen);
  await soundButton(screen).click();
  await expect.poll(screenEars.pitches).toEqual(pitchesOf(LOOPS.hall.notes));
  await expectAccessible(screen);
  await hall.join(pip.welcome.code, "Mo");
  await expect.poll(screenEars.pitches).toEqual(pitchesOf(CUES.knock));

  await soundButton(phone).tap();
  await expect.poll(phoneEars.states).toEqual(["running"]);
  await hall.call("delete", `${pip.path}/screens`, pip.token);
  await expect.poll(screenEars.states).toEqual(["suspended"]);
});
