import type { KindId } from "../kinds.ts";
import type { Run } from "../run.ts";
import type { Monster } from "../state.ts";
import { BANDIT } from "./voices/bandit.ts";
import { DRAGON } from "./voices/dragon.ts";
import { GOBLIN } from "./voices/goblin.ts";
import { ROCK } from "./voices/rock.ts";
import { SLIME } from "./voices/slime.ts";
import { SNAKE } from "./voices/snake.ts";
import { GESTURES, type Occasion, type Voice } from "./voices/voice.ts";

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
