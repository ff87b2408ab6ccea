import { kindOf } from "../content/kinds.ts";
import type { Run } from "../model/run.ts";
import { THING_RULES } from "../content/numbers.ts";
import type { ThingId } from "../content/things.ts";
import { nextChampion } from "../model/champions.ts";
import { edge } from "../model/edges.ts";
import { note } from "../model/legacy.ts";
import { standing } from "../model/queries.ts";
import type { Fight, Monster } from "../model/state.ts";
import type { Effect } from "../content/effects.ts";
import { anyThing } from "./pack.ts";
import { didDeed } from "./vows.ts";

export type Exit = "slain" | "fled" | "stood aside" | "joined";

const WAY_PAST = { slain: "fought", joined: "recruited", "stood aside": "talked" } as const;
const CHAMPIONS_LESSON = 72;
const WORTH = { common: 1, veteran: 1.6, champion: 4 };

/** Takes a monster out of the fight. Talking it round teaches as much as killing it. */
export function dismiss(run: Run, fight: Fight, monster: Monster, how: Exit): void {
  const { state, dice } = run;
  const { record } = fight;
  const { floor, tally } = state;
  const worth = WORTH[monster.rank];
  fight.monsters = fight.monsters.filter((other) => other !== monster);

  if (monster.id === floor.champion?.id) {
    if (how === "fled") return void (floor.champion = { ...monster, cornered: true });
    Object.assign(floor, { champion: undefined, championPassed: true });
    tally.champions += 1;
    record.champion = true;
    const { who = nextChampion(state) } = monster;
    state.passed.push({ who, way: WAY_PAST[how] });
    note(state.lore.ways, `${who} ${WAY_PAST[how]}`);
  }

  const lesson = lessonOf(monster);
  record.experience += Math.round(how === "fled" ? lesson / 2 : lesson);
  if (how === "fled") return;

  const loot = () => (monster.level + dice.roll(6)) * worth * (monster.shiny ? 5 : 1);
  if (how === "slain") {
    record.slain.push(monster.kind);
    record.loot += Math.round(loot());
    tally.slain += 1;
  } else {
    record.spared += 1;
    tally[how === "joined" ? "recruited" : "spared"] += 1;
    const [pays, heals] = [edge(state, "mercyPays"), edge(state, "mercyHeals")];
    if (pays > 0) record.loot += Math.round((loot() * pays) / 100);
    for (const member of standing(state))
      member.hp = Math.min(member.maxHp, member.hp + Math.round((member.maxHp * heals) / 100));
  }

  const thing = thingLeftBy(run, monster, how);
  if (thing) record.found = [...(record.found ?? []), thing];
}

export const lessonOf = (monster: Pick<Monster, "kind" | "level" | "rank">): number =>
  (monster.rank === "champion"
    ? CHAMPIONS_LESSON
    : kindOf(monster).experience * WORTH[monster.rank]) *
  (0.6 + 0.4 * monster.level);

/** The whole party leaves, by the way that it came. */
export function getAway(run: Run, fight: Fight, effect?: Effect): void {
  const { floor } = run.state;
  fight.record.fled = true;
  floor.at = floor.cameFrom;
  run.tell("You run.", "narration", undefined, effect);
  for (const kind of new Set(fight.monsters.map((monster) => monster.kind)))
    didDeed(run, "run from", kind);
}

/** A champion always leaves some gear, however it is passed. */
function thingLeftBy(run: Run, monster: Monster, how: Exit): ThingId | undefined {
  if (monster.rank === "champion") return anyThing(run, "gear");
  if (how === "slain") return run.chance(THING_RULES.dropped) ? anyThing(run, "supply") : undefined;
  const fond =
    how === "stood aside" && monster.met.length > 0 && run.chance(THING_RULES.partingGift);
  return fond ? anyThing(run, run.dice.roll(2) === 1 ? "keepsake" : "supply") : undefined;
}
