import type { KindId } from "../content/kinds.ts";
import type { Run } from "../model/run.ts";
import type { Monster } from "../model/state.ts";
import { BANDIT } from "../content/voices/bandit.ts";
import { DRAGON } from "../content/voices/dragon.ts";
import { GOBLIN } from "../content/voices/goblin.ts";
import { ROCK } from "../content/voices/rock.ts";
import { SLIME } from "../content/voices/slime.ts";
import { SNAKE } from "../content/voices/snake.ts";
import { GESTURES, type Occasion, type Voice } from "../content/voices/voice.ts";

export const VOICES: Record<KindId, Voice> = {
  slime: SLIME,
  goblin: GOBLIN,
  bandit: BANDIT,
  snake: SNAKE,
  rock: ROCK,
  dragon: DRAGON,
};

const FIGHTS_REMEMBERED = 10;

/** No line comes twice within ten fights. A monster that has run out makes a gesture instead. */
export function speak(run: Run, monster: Monster, occasion: Occasion): void {
  const { state } = run;
  if (run.table.silent) return;

  const { fights } = state.tally;
  const recent = Object.entries(state.linesHeard).filter(
    ([, fight]) => fights - fight < FIGHTS_REMEMBERED,
  );
  state.linesHeard = Object.fromEntries(recent);

  const lines = VOICES[monster.kind][occasion] ?? [];
  const keyOf = (line: string) => `${monster.kind} ${occasion} ${lines.indexOf(line)}`;
  const fresh = lines.filter((line) => !(keyOf(line) in state.linesHeard));
  if (fresh.length === 0)
    return run.tell(
      `${monster.name} ${GESTURES[occasion] ?? "is visibly pleased"}.`,
      "narration",
      monster,
    );

  const line = run.vary(fresh);
  state.linesHeard[keyOf(line)] = fights;
  run.tell(`${monster.name}: “${line}”`, "speech", monster);
}
