import { expect, it } from "vitest";
import { as, storyOn, useChromium } from "../../../browser/chromium.ts";
import { RELEASES } from "../../../released/releases.ts";
import { freshFolder } from "../../../support/folders.ts";
import { openHall, withDatabase } from "../../../support/server.ts";

const visit = useChromium();

it.each(RELEASES)("plays on and replays a run that was stored by $name", async ({ read }) => {
  const DATA_DIR = freshFolder();
  withDatabase(DATA_DIR, (db) => db.exec(read("store.sql")));
  const hall = await openHall({ DATA_DIR, GUEST_DAYS: "0" });
  const { id, tokens, story, turn } = JSON.parse(read("expected.json")).games.donjon;

  const page = await visit(`${hall.url}/play/${id}`, as({ token: tokens[0] }));
  await page.locator('[data-choice="all"]').click();
  await page.locator(`.table[data-turn="${turn + 1}"]`).waitFor();

  await page.evaluate(() => (localStorage["guildhall.text"] = "word"));
  await page.goto(`${hall.url}/replay/${id}`);
  await page.locator(".halls").waitFor();
  await expect.poll(() => storyOn(page)).toContain(story[1]);
});
