import type { Table } from "../../../engine/table.ts";
import { attack, succeeds, type Attempt } from "../../../rules/d20.ts";
import { CLASSES } from "../content/classes.ts";
import { FOES, type FoeId } from "../content/foes.ts";
import { wound } from "./hero.ts";
import type { Foe, Option, Run } from "./state.ts";

/** The choice to attack, whether or not the fight has begun. `won` says what victory leads to. */
export function attackOption(run: Run, foe: Foe, won: (table: Table) => void): Option {
  return {
    id: "attack",
    key: "1",
    label: `Attack the ${foe.name}`,
    detail: `${run.hero.damage} damage. It has ${foe.hp} HP and Armour ${foe.armour}`,
    attempt: attack(run.hero, foe),
    perform(table) {
      tradeBlows(run, foe, table);
      if (foe.hp === 0) won(table);
    },
  };
}

/** A way out of a fight, other than winning it. */
interface SecondWay {
  id: string;
  label: string;
  detail: string;
  attempt: Attempt;
  /** What is told when it fails. */
  blunders: string[];
  worked(table: Table): void;
}

export function secondWayOption(run: Run, foe: Foe, way: SecondWay): Option {
  const { id, label, detail, attempt } = way;
  const perform = (table: Table) => breakOff(run, foe, way, table);
  return { id, key: "2", label, detail, attempt, perform };
}

export function createFoe(kind: FoeId): Foe {
  const { name, hp, armour } = FOES[kind];
  return { kind, name, hp, maxHp: hp, armour };
}

export function startFight(run: Run, foe: Foe, text: string, table: Table): void {
  run.scene = { at: "fight", foe };
  table.tell(text);
}

/**
 * @idea A loop: A fight is this one round, repeated until somebody has no HP. You are the loop:
 * each time you attack, it runs again with the HP that the last round left.
 */
function tradeBlows(run: Run, foe: Foe, table: Table): void {
  table.cite(tradeBlows);
  const { hero } = run;
  const lines = CLASSES[hero.class];
  if (run.scene.at !== "fight") startFight(run, foe, `You square up to the ${foe.name}.`, table);

  if (succeeds(attack(hero, foe), table)) {
    foe.hp = Math.max(0, foe.hp - hero.damage);
    table.tell({ type: "hit", text: `${table.vary(lines.hits)} ${hero.damage} damage.` });
  } else {
    table.tell({ type: "miss", text: table.vary(lines.misses) });
  }

  if (foe.hp > 0) return foeStrikes(run, foe, table);
  run.enemiesDefeated += 1;
  table.tell(FOES[foe.kind].defeat);
}

/**
 * @idea A trade-off: One good roll ends the fight, but a bad one wastes the round, where a blow
 * would have counted towards the next. Which is better depends on how much HP the foe has left.
 */
function breakOff(run: Run, foe: Foe, way: SecondWay, table: Table): void {
  table.cite(breakOff);
  if (succeeds(way.attempt, table)) return way.worked(table);
  table.tell(table.vary(way.blunders));
  foeStrikes(run, foe, table);
}

/**
 * @idea Data: One function serves every enemy. It never asks which one this is: it reads the attack
 * bonus and the damage from a table, so a new enemy needs no new code.
 */
export function foeStrikes(run: Run, foe: Foe, table: Table): void {
  table.cite(foeStrikes);
  const kind = FOES[foe.kind];
  const blow = { ...attack(kind, run.hero), hostile: true };

  if (!succeeds(blow, table)) return table.tell({ type: "miss", text: table.vary(kind.misses) });
  table.tell(table.vary(kind.hits));
  wound(run.hero, kind.damage, table);
}
