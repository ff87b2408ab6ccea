import type {
  TrainingResult,
  TrainingView,
} from "../../../../shared/games/training/protocol/session.ts";
import type { Hero } from "../../../../shared/games/training/rules/state.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import { signed } from "../../../common/words.ts";
import { capitalised } from "../../../../shared/text/english.ts";
import { keptLedger } from "../../../games/training/ledger.ts";
import type { Line } from "../../io/screen.ts";
import { meter } from "../../io/figures.ts";
import type { TerminalGame, TextView } from "../../plugin/terminal-game.ts";

const HINTS_AT_THE_END = 2;

export const view: TerminalGame<TrainingView, TrainingResult> = { draw };

function draw(snapshot: SnapshotOf<TrainingView, TrainingResult>): TextView {
  const { view, result } = snapshot;
  const { hero, foe } = view;
  const ledger = ledgerLines(snapshot);

  const status: Line[] = hero ? [heroLine(hero)] : [];
  if (foe) status.push([[`${foe.name}  `, "bold"], meter(foe.hp, foe.maxHp)]);

  return {
    status,
    sheet: hero ? sheetOf(hero) : ledger,
    ending: result ? [[], [["Your route: ", "bold"], result.route.join(" ")], ...ledger] : [],
  };
}

function ledgerLines(snapshot: SnapshotOf<TrainingView, TrainingResult>): Line[] {
  const ledger = keptLedger(snapshot);
  if (!ledger) return [];

  // After a run, the whole list of hints would push the result off the screen.
  const hints = snapshot.result ? ledger.missing.slice(0, HINTS_AT_THE_END) : ledger.missing;
  return [
    [[`The ledger, ${ledger.tally}: `, "bold"], ledger.found.map(({ text }) => text).join("; ")],
    ...hints.map(({ text }) => [`  ? ${text}`]),
  ];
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
