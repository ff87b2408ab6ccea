import { expect, it } from "vitest";
import { readRuleSources } from "../../../../client/browser/build/rule-sources.ts";
import { applyPatch } from "../../../../shared/protocol/patch.ts";
import { seededDice } from "../../../../shared/engine/dice.ts";
import { playMove, startMatch } from "../../../../shared/engine/match.ts";
import { randomBot } from "../../../../shared/engine/simulation.ts";
import { training } from "../../../../shared/games/training/game.ts";

function* randomMoves(games) {
  for (let seed = 0; seed < games; seed++) {
    const dice = seededDice(`bot ${seed}`);
    let { match } = startMatch(training, String(seed), { seats: [{ name: "Pip" }], options: {} });
    while (!training.result(match.state)) {
      const step = playMove(training, match, randomBot(training)(match.state, 0, dice));
      yield {
        before: match.state,
        after: step.match.state,
        events: step.told.map(({ event }) => event),
      };
      match = step.match;
    }
  }
}

it("arrives at the server's view by applying a move's patches as they are told", () => {
  for (const { before, after, events } of randomMoves(300)) {
    const told = events.reduce(
      (view, { patch = {} }) => applyPatch(view, patch),
      training.view(before, 0),
    );
    const { hero, room, scene, hasGem, torchLit, knowsWeakness } = training.view(after, 0);
    expect(told).toMatchObject({ hero, room, scene, hasGem, torchLit, knowsWeakness });
  }
});

it("has the source of every rule that a story cites, and a rule for every roll", async () => {
  const sources = await readRuleSources();
  const seats = [{ name: "Pip", memory: { attempts: 1, found: [] } }];
  const welcome = startMatch(training, "again", { seats, options: {} }).told.map(
    ({ event }) => event,
  );
  const events = [...welcome, ...[...randomMoves(500)].flatMap((move) => move.events)];
  const cited = new Set(events.flatMap(({ rule }) => (rule ? `training/${rule}` : [])));

  expect(events.filter(({ roll, rule }) => roll && !rule)).toEqual([]);
  expect([...cited, "rules/succeeds"].sort()).toEqual(
    Object.keys(sources)
      .filter((name) => /^(training|rules)\//.test(name))
      .sort(),
  );

  const dart = sources["training/springDartTrap"].code.map(([text]) => text).join("");
  expect(dart).toMatch(
    /^export const DART = [^]*damage: 2[^]*function springDartTrap\([^]*DART\.damage[^]*\}$/,
  );
});
