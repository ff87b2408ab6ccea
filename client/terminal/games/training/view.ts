import type {
  TrainingResult,
  TrainingView,
} from "../../../../shared/games/training/protocol/session.ts";
import type { Hero } from "../../../../shared/games/training/rules/state.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import { capitalised, signed } from "../../../common/words.ts";
import type { Line } from "../../io/screen.ts";
import { meter } from "../../io/figures.ts";
import type { TerminalGame, TextView } from "../../plugin/terminal-game.ts";

export const view: TerminalGame<TrainingView, TrainingResult> = { draw };

function draw({ view, result }: SnapshotOf<TrainingView, TrainingResult>): TextView {
  const { hero, foe } = view;

  const status: Line[] = hero ? [heroLine(hero)] : [];
  if (foe) status.push([[`${foe.name}  `, "bold"], meter(foe.hp, foe.maxHp)]);

  return {
    status,
    sheet: hero ? sheetOf(hero) : [],
    ending: result ? [[], [["Your route: ", "bold"], result.route.join(" ")]] : [],
  };
}

function heroLine(hero: Hero): Line {
  const notes = [`Armour ${hero.armour}`, `Steps ${hero.steps}`, ...hero.statuses];
  return [
    [`${capitalised(hero.class)}  `, "bold"],
    meter(hero.hp, hero.maxHp),
    `  ${notes.join("  ")}`,
  ];
}

function sheetOf(hero: Hero): Line[] {
  const modifiers: Record<string, number> = hero.modifiers;
  return [
    heroLine(hero),
    [`  ${hero.weapon}: ${signed(hero.attackBonus)} to hit, ${hero.damage} damage`],
    ...Object.entries(hero.abilities).map(([ability, score]) => [
      `  ${capitalised(ability).padEnd(13)}${String(score).padStart(2)}  ${signed(modifiers[ability] ?? 0)}`,
    ]),
  ];
}
