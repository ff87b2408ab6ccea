import { listed } from "../../../text/english.ts";
import { CHAMPIONS } from "../content/champions/index.ts";
import { markCache } from "../halls/caches.ts";
import { nextChampion } from "../model/champions.ts";
import { revealWeakness } from "../rules/rumours.ts";
import { KIND_IDS, KINDS } from "../content/kinds.ts";
import { inWords, likelyDeadEnd, markOnMap, nearestGold, pathTo } from "../halls/trails.ts";
import { figuresOf } from "../model/figures.ts";
import { secretOf } from "../model/persona.ts";
import type { Run } from "../model/run.ts";
import { heroesOf, isStanding } from "../model/queries.ts";
import type { Monster, Tile, Trail } from "../model/state.ts";
import { rollD20 } from "../rules/rolls.ts";
import { say, speak } from "../rules/speak.ts";
import { learn } from "./topics.ts";

const INSIGHT = { base: 12, levelsAPoint: 3 };

export function tellWay(run: Run, monster: Monster): void {
  const { floor } = run.state;
  const goal = monster.talk.ways?.way ?? floor.stairs;
  showTrail(run, monster, "way", goal, goal === floor.stairs ? {} : { liar: monster.name });
}

/** Sends the party to a dead end, unless its wisest hero notices. The roll is told only if it succeeds. */
export function lieAboutWay(run: Run, monster: Monster): void {
  const { state } = run;
  const deadEnd = likelyDeadEnd(state.floor);
  const heroes = heroesOf(state).filter(isStanding);
  const wisest = heroes.find(({ calling }) => calling === "cleric") ?? heroes[0];
  if (deadEnd === undefined || !wisest) return tellWay(run, monster);

  const insight = {
    label: `${wisest.name}: Insight`,
    modifier: figuresOf(state, wisest).charisma,
    target: INSIGHT.base + Math.floor(monster.level / INSIGHT.levelsAPoint),
  };
  const face = run.dice.roll(20);
  if (face + insight.modifier < insight.target)
    return showTrail(run, monster, "way", deadEnd, { liar: monster.name });

  speak(run, monster, "way", { way: inWords(state.floor, pathTo(state.floor, deadEnd)) });
  rollD20(run, insight, wisest, face);
  run.tell(
    `${wisest.name} has heard enough confessions to know a lie, and says so.`,
    "success",
    wisest,
  );
  speak(run, monster, "caught");
  tellWay(run, monster);
}

export function tellTreasure(run: Run, monster: Monster): void {
  const gold = markCache(run) ?? nearestGold(run.state.floor);
  if (gold === undefined) speak(run, monster, "noTreasure");
  else showTrail(run, monster, "treasure", gold);
}

export function tellDanger(run: Run, monster: Monster): void {
  const { depth, champion } = run.state.floor;
  if (champion && champion.id !== monster.id) {
    speak(run, monster, "champion", { champion: champion.name });
    return;
  }
  const kinds = KIND_IDS.filter((kind) => KINDS[kind].firstFloor <= depth && kind !== monster.kind);
  speak(run, monster, "danger", {
    dangers: listed(kinds.slice(-2).map((kind) => KINDS[kind].plural)),
  });
}

export function tellWeakness(run: Run, monster: Monster): void {
  speak(run, monster, "weakness", { champion: CHAMPIONS[nextChampion(run.state)].name });
  revealWeakness(run);
}

export function tellSecret(run: Run, monster: Monster): void {
  const { floor } = run.state;
  const { tells, reveals } = secretOf(monster);
  say(run, monster, tells);
  learn(run, monster, "secret");

  if (reveals === "quiet way") {
    showTrail(run, monster, "way", floor.stairs, { quiet: true });
    run.tell("Nothing will meet you while you keep to it.", "hint");
  } else if (markCache(run) !== undefined || floor.gold.length > 0) {
    markOnMap(floor, floor.gold);
    run.tell("All the gold on this floor, with its cache, is now on your map.", "hint");
  } else {
    run.tell("It is true, but you have already found all the gold on this floor.", "hint");
  }
}

function showTrail(
  run: Run,
  monster: Monster,
  to: "way" | "treasure",
  goal: Tile,
  marks: Omit<Trail, "tiles"> = {},
): void {
  const { floor } = run.state;
  const tiles = pathTo(floor, goal);
  speak(run, monster, to, { way: inWords(floor, tiles) });
  monster.talk.ways = { ...monster.talk.ways, [to]: goal };
  markOnMap(floor, tiles);
  // A quiet way is worth more than any other, so it stays the one that is drawn.
  if (!floor.trail?.quiet) floor.trail = { tiles, ...marks };
  run.tell("You mark it on your map.", "hint");
}
