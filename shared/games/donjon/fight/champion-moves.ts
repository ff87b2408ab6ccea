import type { ChampionMove } from "../content/champions/champion.ts";
import { CHAMPION, MOST_MONSTERS } from "../content/numbers.ts";
import { poolOf } from "../model/figures.ts";
import type { Run } from "../model/run.ts";
import { heroesOf, isStanding, standing } from "../model/queries.ts";
import type { Fight, Monster } from "../model/state.ts";
import { spawn } from "../rules/spawn.ts";
import { heal, strike, strikeAll } from "./blows.ts";
import { chooseTarget } from "./targets.ts";

/** Its helpers are this share of its level. */
const HELPER = 0.7;
/** The chance in a hundred that one of its blows does what the move inflicts. */
const INFLICTS = 40;

export function makeMove(run: Run, fight: Fight, champion: Monster, move: ChampionMove): void {
  const { name, tells, at, force, inflicts, effect, also } = move;
  const blow = () => ({
    label: name,
    force,
    effect,
    inflicts: inflicts && run.chance(INFLICTS) ? inflicts : undefined,
  });
  champion.moves = (champion.moves ?? 0) + 1;
  run.tell(`${champion.name} ${tells}.`, "encounter", champion);

  if (at === "all") strikeAll(run, fight, champion, blow());
  // One blow for every two who stand against it, and never fewer than two.
  const blows = at === "some" ? Math.max(2, Math.ceil(standing(run.state).length / 2)) : 0;
  for (
    let made = 0;
    made < blows && isStanding(champion) && standing(run.state).length > 0;
    made++
  ) {
    const hit = strike(run, fight, champion, chooseTarget(run, champion).member, blow());
    if (hit && also === "steals") steal(run, fight, champion);
  }
  if (!isStanding(champion)) return;

  if (also === "summons") summon(run, fight, champion);
  if (also === "drains") drain(run);
  if (also === "mends") {
    const healed = heal(champion, Math.round(champion.maxHp * CHAMPION.mends));
    if (healed > 0) run.tell(`${champion.name} is healed for ${healed}.`, "condition", champion);
  }
}

function steal(run: Run, { record }: Fight, thief: Monster): void {
  const gold = Math.ceil(run.state.gold * CHAMPION.steals);
  if (gold === 0) return;
  run.state.gold -= gold;
  record.stolen = (record.stolen ?? 0) + gold;
  run.tell(`${thief.name} relieves you of ${gold} gold.`, "failure", thief);
}

function summon(run: Run, fight: Fight, { kind, level }: Monster): void {
  if (fight.monsters.length >= MOST_MONSTERS) return;
  const helper = spawn(run, kind, Math.ceil(level * HELPER), "common", fight.monsters);
  fight.monsters.push(helper);
  fight.order.push(helper.id);
  run.tell(`${helper.name} arrives, and picks itself up.`, "encounter", helper);
}

function drain(run: Run): void {
  const { state } = run;
  for (const hero of heroesOf(state)) hero.spent = Math.min(poolOf(state, hero), hero.spent + 1);
  run.tell("Each hero loses a skill or a spell.", "failure");
}
