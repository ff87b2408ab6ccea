import type { Attempt } from "../../../rules/d20.ts";
import { SPEECH_ACTS, type SpeechAct } from "../content/speech-acts.ts";
import type { Clause } from "../speech/judgment.ts";
import { rollD20 } from "./rolls.ts";
import { bestAt, figuresOf } from "../model/figures.ts";
import { TALK } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import type { DonjonState, Fight, Member, Monster } from "../model/state.ts";

/** One hero's turn at talking, to the monster that is addressed. */
export interface Parley {
  run: Run;
  fight: Fight;
  /** Whose turn it is: a hero, or a companion that a player leads. */
  hero: Member;
  target: Monster;
}

/** Whoever's turn it is, the best talker who is standing does the talking. */
export function charismaCheck(state: DonjonState, label: string, target: number): Attempt {
  const talker = bestAt(state, "charisma");
  const modifier = talker ? figuresOf(state, talker).charisma : 0;
  return { label: `${talker?.name}: ${label}`, modifier, target };
}

export const talkCheck = (state: DonjonState): Attempt =>
  charismaCheck(state, "Charisma, for effect", TALK.difficulty + Math.floor(state.floor.depth / 4));

/** Makes the Charisma check, and gives how hard the words land. */
export function rollForce(run: Run): number {
  const { success, margin } = rollD20(run, talkCheck(run.state));
  const { weak, fair, strong } = TALK.force;
  return margin >= TALK.strongBy ? strong : success ? fair : weak;
}

/**
 * @idea Expected value: A line that is 70% joke and 30% insult does 70% of what a joke does and 30%
 * of what an insult does. The less sure the listener is, the less the whole of it counts.
 */
export function weigh({ heard, top }: Clause, worthOf: (act: SpeechAct) => number): number {
  const expected = SPEECH_ACTS.reduce((sum, act) => sum + heard[act] * worthOf(act), 0);
  return expected * (0.5 + heard[top] / 2);
}

const TAKEN_AS: Record<SpeechAct, string> = {
  kindness: "kindness",
  joke: "a joke",
  respect_strength: "respect for its strength",
  gold_offer: "a promise of gold",
  fair_cut: "the offer of a fair cut",
  patience: "patience",
  bargain: "a bargain",
  quiet_respect: "quiet respect",
  flattery: "flattery",
  courage: "courage",
  threat: "a threat",
  insult: "an insult",
  plea: "a plea for mercy",
  ask_pass: "asking to go by",
  ask_join: "an invitation",
  nonsense: "small talk",
};
const WORTH_A_MENTION = 0.25;

/** "a joke", or "partly a joke and partly an insult". */
export function takenAs({ heard, top }: Clause): string {
  const second = SPEECH_ACTS.find((act) => act !== top && heard[act] >= WORTH_A_MENTION);
  if (second) return `partly ${TAKEN_AS[top]} and partly ${TAKEN_AS[second]}`;
  return heard[top] < 0.5 ? `${TAKEN_AS[top]}, perhaps` : TAKEN_AS[top];
}
