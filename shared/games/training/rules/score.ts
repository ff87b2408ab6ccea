import type { ScoreLine } from "../../../protocol/story.ts";
import { CLASSES } from "../content/classes.ts";
import { ENDINGS } from "../content/endings.ts";
import { isBlue } from "./hero.ts";
import { POINTS } from "../content/numbers.ts";
import type { TrainingResult } from "../protocol/session.ts";
import type { Run } from "./state.ts";

/** Best first: a run gets the first rank whose score it reaches. */
const PASSING_RANKS = [
  { from: 830, name: "Suspiciously Competent" },
  { from: 760, name: "Credit to the Cap" },
  { from: 690, name: "Adventurer, Junior Grade" },
  { from: 600, name: "Mostly Intact Apprentice" },
];
const LOWEST_PASS = "Technically Alive";

export function resultOf(run: Run): TrainingResult {
  const { hero } = run;
  const scoreLines = scoreRun(run);
  const score = total(scoreLines);
  const ending = run.endings?.at(-1);

  return {
    won: passed(run),
    class: hero.class,
    gem: passed(run),
    startingHp: hero.maxHp,
    remainingHp: hero.hp,
    damageTaken: hero.maxHp - hero.hp,
    steps: hero.steps,
    enemiesDefeated: run.enemiesDefeated,
    trapsTriggered: run.trapsTriggered,
    score,
    scoreLines,
    rank: rankFor(run, score),
    route: run.route,
    ...(ending && { ending: { id: ending, name: ENDINGS[ending].name } }),
  };
}

/**
 * @idea A list: The score is never stored. It is a list of lines, built from what the run remembers
 * and then added up, so the total and its explanation cannot disagree.
 */
export function scoreRun(run: Run): ScoreLine[] {
  const { hero } = run;
  const { name, challenge } = CLASSES[hero.class];
  const wounds = hero.maxHp - hero.hp;
  const lines = [{ label: "Turned up", points: POINTS.turningUp }, ...run.merits];

  if (passed(run)) {
    lines.push({ label: "Brought back the Blue Gem", points: POINTS.gem });
    if (challenge.points > 0)
      lines.push({ label: `Did it as a ${name}`, points: challenge.points });
  }
  lines.push({ label: `${hero.steps} Steps`, points: hero.steps * POINTS.perStep });
  if (wounds > 0) lines.push({ label: `${wounds} HP lost`, points: wounds * POINTS.perWound });
  if (isBlue(hero)) lines.push({ label: "Unnecessarily Blue", points: 0 });

  const debt = -total(lines);
  if (debt > 0) lines.push({ label: "The Guild does not bill the fallen", points: debt });
  return lines;
}

export function total(lines: ScoreLine[]): number {
  return lines.reduce((sum, line) => sum + line.points, 0);
}

export function rankFor(run: Run, score: number): string {
  if (run.endings?.includes("dropped")) return "Empty-Handed Survivor";
  if (!passed(run)) return run.hasGem ? "Briefly Wealthy" : "Cautionary Tale";
  return PASSING_RANKS.find((rank) => score >= rank.from)?.name ?? LOWEST_PASS;
}

const passed = (run: Run): boolean => run.scene.at === "home" && run.hasGem;
