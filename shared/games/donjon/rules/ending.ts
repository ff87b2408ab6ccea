import { ENDING_IDS, ENDINGS, THE_OFFICE, type Conduct, type Ending } from "../content/endings.ts";
import { note } from "../model/legacy.ts";
import type { Run } from "../model/run.ts";
import type { DonjonState } from "../model/state.ts";
import { debtsFallDue } from "./debts.ts";

export function tellEnding(run: Run): void {
  const { state } = run;
  const conduct = conductOf(state);
  const id = ENDING_IDS.find((one) => ENDINGS[one].fits(conduct)) ?? "scourge";
  const { title, tells }: Ending = ENDINGS[id];
  state.ending = id;
  note(state.lore.endings, id);

  run.tell(`The ending: ${title}`, "scene");
  for (const text of [...THE_OFFICE, ...tells]) run.tell(text);
  run.tell(
    "You can climb home now, with the story. Or there are more stairs. There are always more stairs.",
    "hint",
  );
}

function conductOf({ tally: { slain, spared, recruited }, infamy }: DonjonState): Conduct {
  const living = spared + recruited;
  return { mercy: living / Math.max(1, living + slain), brokenWords: infamy.vows + infamy.debts };
}

export function climbHome(run: Run): void {
  const { state } = run;
  debtsFallDue(run);
  state.phase = { kind: "over", cause: "climbing home", home: true };
  run.tell(
    `You climb ${state.floor.depth} flights with ${state.gold} gold. At the top it is a Tuesday, and raining, and the best thing that you have ever seen.`,
    "result",
  );
}
