import { expect, it } from "vitest";
import { oneIn, pick, seededDice } from "../../../shared/engine/dice.ts";
import { silentTable } from "../../../shared/engine/table.ts";
import { KIND_IDS } from "../../../shared/games/donjon/content/kinds.ts";
import { SPEECH_ACTS } from "../../../shared/games/donjon/content/speech-acts.ts";
import { inContext } from "../../../shared/games/donjon/context/in-context.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { INTENTS } from "../../../shared/games/donjon/speech/judgment.ts";
import { directorOf, freshState } from "./stage.ts";
import { sure } from "./table.ts";

const TEXTS = [
  "yes",
  "no deal",
  "why?",
  "who is your boss",
  "that's too much",
  "ten gold for the way",
  "*bows*",
  "{name} $&",
];

function anyLine(state, dice) {
  const { suggestions } = donjon.choices(state, 0).find(({ id }) => id === "talk").input;
  const text = pick(oneIn(3, dice) ? suggestions : TEXTS, dice);
  const sometimes = (fields) => (oneIn(3, dice) ? fields : {});
  const heard = {
    ...sure(oneIn(2, dice) ? "nonsense" : pick(SPEECH_ACTS, dice)),
    ...sometimes({ intent: pick(INTENTS, dice) }),
    ...sometimes({ question: "open" }),
    ...sometimes({ amount: dice.roll(60) - 1 }),
    ...(oneIn(8, dice) && { share: dice.roll(100) }),
    ...(oneIn(8, dice) && { oath: { will: oneIn(2, dice), deed: "kill", whom: "anyone" } }),
  };
  return { seat: 0, choice: "talk", text, heard: inContext(state, text, heard) };
}

it("answers any line at all, and never spends what the party lacks", () => {
  for (let seed = 0; seed < 60; seed++) {
    const dice = seededDice(`any line ${seed}`);
    const state = freshState();
    const director = directorOf(state, `${seed}`);
    director.fight(director.monster(KIND_IDS[seed % 6]), director.monster(pick(KIND_IDS, dice)));
    let told = [];
    const table = { ...silentTable(dice), tell: (event) => told.push(event) };

    for (let count = 0; count < 50 && donjon.view(state, 0).phase === "fight"; count++) {
      told = [];
      donjon.act(state, anyLine(state, dice), table);

      expect(told.length, "the line, and a reply").toBeGreaterThan(1);
      expect(
        told.filter(({ type, text }) => type !== "said" && /[{}]|undefined|NaN|“”/.test(text)),
      ).toEqual([]);
      expect(state.gold).toBeGreaterThanOrEqual(0);
    }
    donjon.schemas.view.parse(donjon.view(state, 0));
  }
});
