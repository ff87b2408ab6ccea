import { expect, it } from "vitest";
import { GAMES, openHall } from "../support/server.ts";
import { untilTurn, useChromium } from "./chromium.ts";

const visit = useChromium();

const MOVES = 30;

const drawnOn = (page) => page.locator(".picture, .drawer").allInnerTexts();

it.each(GAMES.map(({ id }) => id))(
  "draws a replay of %s from the story so far, and never from its end",
  async (game) => {
    const hall = await openHall();
    const player = await hall.open({ game, seed: "lantern" });
    const { turn } = (await player.playOn(MOVES)).at(-1);
    const page = await visit(`${hall.url}/play/${player.id}`, {
      remembered: { token: player.token, text: "instant" },
    });
    await page.locator(".picture > *").first().waitFor();
    const atTheEnd = await drawnOn(page);

    await page.goto(`${hall.url}/replay/${player.id}`);
    await page.locator(".picture > *").first().waitFor();
    await page.locator(".onward").waitFor();
    expect(await drawnOn(page)).not.toEqual(atTheEnd);
    await untilTurn(page, turn);
    expect(await drawnOn(page)).toEqual(atTheEnd);
  },
);
