import { pick } from "../../../engine/dice.ts";
import { styleOf } from "../content/floors.ts";
import { voiceOf } from "../content/voices/index.ts";
import { freshest } from "../model/freshness.ts";
import type { Run } from "../model/run.ts";
import { companionsOf, isStanding } from "../model/queries.ts";
import { say, speak } from "./speak.ts";

export function remarkOnFloor(run: Run): void {
  const companions = companionsOf(run.state).filter(isStanding);
  const floor = styleOf(run.state.floor.depth).name.replace(/^The/, "the");
  if (companions.length > 0) speak(run, pick(companions, run.dice), "halls", { floor });
}

/** One companion speaks of another, or else of the camp. */
export function remarkAtCamp(run: Run): void {
  const { state, dice } = run;
  const companions = companionsOf(state).filter(isStanding);
  if (companions.length === 0) return;

  const speaker = pick(companions, dice);
  const others = companions.filter((other) => other !== speaker);
  if (others.length === 0 || run.chance(40)) return void speak(run, speaker, "camp");
  const other = pick(others, dice);
  const lines = freshest(voiceOf(speaker).fellows[other.kind], state.linesHeard, String);
  say(run, speaker, pick(lines, dice), { other: other.name });
}
