import { copyOf } from "../../../shared/engine/copy.ts";
import { seededDice } from "../../../shared/engine/dice.ts";
import { percent, type Report } from "../../../shared/engine/simulation.ts";
import { silentTable } from "../../../shared/engine/table.ts";
import { CLASSES, type ClassId } from "../../../shared/games/training/content/classes.ts";
import type { FoeId } from "../../../shared/games/training/content/foes.ts";
import { training } from "../../../shared/games/training/game.ts";
import { createFoe } from "../../../shared/games/training/rules/fight.ts";
import type { TrainingState } from "../../../shared/games/training/rules/state.ts";

export interface Position {
  hero: ClassId;
  heroHp?: number;
  /** Without a foe, the hero hangs from the ledge. */
  foe?: { kind: FoeId; hp: number };
}

/** For each fight and the ledge, a position that favours the first way and one that favours the second. */
export const POSITIONS: Position[] = [
  { hero: "wizard", heroHp: 1, foe: { kind: "bat", hp: 3 } },
  { hero: "wizard", foe: { kind: "bat", hp: 3 } },
  { hero: "rogue", foe: { kind: "golem", hp: 3 } },
  { hero: "rogue", foe: { kind: "golem", hp: 6 } },
  { hero: "wizard", foe: { kind: "mechanoid", hp: 10 } },
  { hero: "rogue", heroHp: 4, foe: { kind: "mechanoid", hp: 4 } },
  { hero: "wizard", heroHp: 4 },
  { hero: "wizard", heroHp: 1 },
];

export function fightsReport(runs: number): Report {
  return {
    title: `${training.title}: one choice and then good play, ${runs} runs each`,
    columns: ["Position", "Choice", "Won", "Mean score"],
    rows: POSITIONS.flatMap((position) =>
      compareChoices(position, runs).map(({ choice, won, score }, index) => [
        index === 0 ? describe(position) : "",
        choice,
        percent(won),
        score.toFixed(0),
      ]),
    ),
  };
}

/** Plays each choice of a position once, and then leaves the rest of the run to the game's bot. */
export function compareChoices(position: Position, runs: number) {
  const start = stateAt(position);
  return training.choices(start, 0).map(({ id: choice }) => {
    let [wins, points] = [0, 0];
    for (let run = 0; run < runs; run++) {
      const table = silentTable(seededDice(`run ${run}`));
      const state = training.act(copyOf(start), { seat: 0, choice }, table);
      while (training.awaited(state, 0))
        training.act(state, training.bot(state, 0, table.dice), table);

      const result = training.result(state);
      wins += Number(result?.won);
      points += result?.score ?? 0;
    }
    return { choice, won: wins / runs, score: points / runs };
  });
}

function stateAt({ hero, heroHp, foe }: Position): TrainingState {
  const state = training.act({ run: null }, { seat: 0, choice: hero }, silentTable(seededDice("")));
  const { run } = state;
  if (!run) throw new Error("Choosing a class began no run.");

  run.hero.hp = heroHp ?? run.hero.hp;
  if (foe) {
    run.scene = { at: "fight", foe: { ...createFoe(foe.kind), hp: foe.hp } };
    run.room = foe.kind === "mechanoid" ? "fountain" : "corridor";
    run.metEnemy = true;
  } else {
    run.scene = { at: "ledge" };
    run.room = "chasm";
    run.hasGem = true;
  }
  return state;
}

function describe({ hero, heroHp = CLASSES[hero].hp, foe }: Position): string {
  const against = foe ? `${foe.kind} with ${foe.hp} HP` : "on the ledge";
  return `${CLASSES[hero].name} with ${heroHp} HP, ${against}`;
}
