import { expect, it } from "vitest";
import { plugin } from "../../../../server/games/expedition/plugin.ts";
import { AMBITIONS } from "../../../../shared/games/expedition/rules/ambition-table.ts";
import { itKeepsSecrets, overheard } from "../../../support/secrets.ts";

itKeepsSecrets("expedition");

const IDS = Object.keys(AMBITIONS);

/** The game, with the same dice but for the one that deals the first seat's ambition. */
function dealing(id) {
  const rigged = (dice) => ({
    roll(sides) {
      const face = dice.roll(sides);
      return sides === IDS.length ? IDS.indexOf(id) + 1 : face;
    },
  });
  function withDocuments(documents) {
    const game = plugin.withDocuments(documents);
    function start(setup, table) {
      const state = game.start(setup, { ...table, dice: rigged(table.dice) });
      expect(state.party[0].ambition.id).toBe(id);
      return state;
    }
    return { ...game, start };
  }
  return [{ ...plugin, withDocuments }];
}

it("sends the others and a screen exactly the same bytes, whatever a player's ambition is", async () => {
  // These are the last two, so that the others' are dealt alike.
  const [one, other] = await Promise.all(
    IDS.slice(-2).map((id) => overheard("expedition", 0, { games: dealing(id), rounds: 4 })),
  );
  expect(one).toContain("Your secret ambition");
  expect(other).toBe(one);
});
