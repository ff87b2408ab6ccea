import { expect, it } from "vitest";
import { pick, seededDice } from "../../shared/engine/dice.ts";
import { firstChoice } from "../support/caller.ts";
import { GAMES, openHall } from "../support/server.ts";
import { untilTurn, useChromium } from "./chromium.ts";

const visit = useChromium();

const MOVES = 60;

/** Plays choices from all over the list, since the first alone may only pace back and forth. */
async function wander(player) {
  const dice = seededDice("wander");
  let snapshot = await player.look();
  while (snapshot.status === "playing" && snapshot.turn < MOVES) {
    const wordless = snapshot.choices.filter(({ input }) => !input);
    const action =
      wordless.length > 0 ? { choice: pick(wordless, dice).id } : firstChoice(snapshot);
    snapshot = (await player.act(action).expect(200)).body;
  }
  return snapshot;
}

/** A replay does not offer a big screen. */
const drawnOn = (page) => page.locator(".picture, .drawer > :not(.big-screen)").allInnerTexts();

it.each(GAMES.map(({ id }) => id))(
  "draws a replay of %s from the story so far, and never from its end",
  async (game) => {
    const hall = await openHall();
    const player = await hall.open({ game, seed: "lantern" });
    const { turn } = await wander(player);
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
