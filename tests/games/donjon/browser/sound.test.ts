import { expect, it } from "vitest";
import { VOICES } from "../../../../client/browser/games/donjon/sounds.ts";
import { LOOPS } from "../../../../client/browser/sound/loops.ts";
import { mutter } from "../../../../client/browser/sound/mutter.ts";
import { as, useChromium } from "../../../browser/chromium.ts";
import { liveEars, offlineEars, pitchesOf, soundButton } from "../../../browser/ears.ts";
import { openHall } from "../../../support/server.ts";
import { stage } from "../stage.ts";

const visit = useChromium();

it("gives each kind of monster a pitch of its own, neither silent nor clipped", async () => {
  const measure = await offlineEars(await visit("about:blank"));
  const heard = [];
  for (const [kind, voice] of Object.entries(VOICES)) {
    const { peak, pitch } = await measure(mutter(voice, "Snag: “You are not on my list.”"));
    expect.soft(peak, kind).toBeGreaterThan(0.04);
    expect.soft(peak, kind).toBeLessThan(0.9);
    heard.push({ kind, pitch });
  }
  const order = heard.toSorted((one, other) => one.pitch - other.pitch).map(({ kind }) => kind);
  expect(order).toEqual(["rock", "dragon", "bandit", "slime", "goblin", "snake"]);
});

it("plays the floor's loop, and a goblin's mutter when it answers", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "donjon", seed: "torch" });
  await stage(hall, pip.id, ({ fight, monster }) => fight(monster("goblin")));
  const page = await visit(`${hall.url}/play/${pip.id}`, as(pip));
  const ears = await liveEars(page);
  await soundButton(page).click();
  await expect.poll(ears.pitches).toEqual(pitchesOf(LOOPS.dungeon.notes));

  await pip.act({ choice: "talk", text: "What is your name?" }).expect(200);
  const isGoblin = (pitch) => pitch > 370 && pitch < 750;
  await expect.poll(async () => (await ears.pitches()).some(isGoblin)).toBe(true);
});
