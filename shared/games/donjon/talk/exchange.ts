import { tasteFor } from "../content/kinds.ts";
import { SURE, TALK } from "../content/numbers.ts";
import { edge } from "../model/edges.ts";
import { fingerprint, remembering } from "../model/freshness.ts";
import type { Run } from "../model/run.ts";
import type { Monster } from "../model/state.ts";
import type { FreeLine } from "../model/talk.ts";
import type { DonjonMove } from "../protocol/session.ts";
import { rollForce, type Parley } from "../rules/parley.ts";
import type { SpeechAct } from "../content/speech-acts.ts";
import { judgmentOf, type Clause, type Intent, type Judgment } from "../speech/judgment.ts";
import { suggestionsFor } from "./suggestions.ts";

/** One line of a player's, and whoever answers it. */
export interface Exchange {
  run: Run;
  target: Monster;
  /** Left out when the one who answers is a companion. */
  parley?: Parley;
  judgment: Judgment;
  /** It is one of the suggestions, word for word. */
  tapped: boolean;
  /** The very same words have been said before. */
  repeated: boolean;
  length: "brief" | "ordinary" | "rambling";
  /** How well it was put. The Charisma check is made when a rule first asks, so a plain question needs none. */
  force: () => number;
  /** Moves a foe's regard, or a companion's loyalty. */
  please: (amount: number) => void;
}

/** What a line costs: the turn, one of the free lines, or nothing if the line before it was understood. */
export type Cost = "turn" | FreeLine | "unsure";

/** In characters. */
const BRIEF = 16;
const RAMBLING = 350;
/** The least taste for an act at which it is said to reach a monster. */
const REACHES = 0.9;

const sure = (act: SpeechAct) => judgmentOf((other) => Number(other === act), "built-in");

export function exchangeOf(
  hearing: Pick<Exchange, "run" | "target" | "parley" | "please">,
  { text = "", heard }: DonjonMove,
): Exchange {
  const { run, target } = hearing;
  const { state } = run;
  const tapped = suggestionsFor(state, target).find((one) => one.text === text);
  const repeated = state.linesSaid.includes(fingerprint(text));
  state.linesSaid = remembering(state.linesSaid, text, TALK.linesRemembered);

  let force: number | undefined;
  return {
    ...hearing,
    judgment: tapped
      ? { ...sure(tapped.act ?? "nonsense"), ...tapped.meaning, leanings: heard?.leanings }
      : { ...sure("nonsense"), ...heard },
    tapped: tapped !== undefined,
    repeated,
    length: text.length <= BRIEF ? "brief" : text.length > RAMBLING ? "rambling" : "ordinary",
    force: () => (force ??= rollForce(run)),
  };
}

/** How much its pleasing words count: by the roll, and less if they were tapped. */
export const strengthOf = ({ run, force, tapped }: Exchange): number =>
  force() * (tapped ? TALK.prompted : 1) * (1 + edge(run.state, "charm") / 100);

/** The intent, if the listener is sure enough of it. */
export const intentOf = ({ intent, certainty }: Clause): Intent =>
  certainty >= SURE.enough ? intent : "none";

/** The act, if the listener is sure enough of it. */
export const actOf = ({ top, heard }: Clause): SpeechAct =>
  heard[top] >= SURE.enough ? top : "nonsense";

export const isAsking = (clause: Clause): boolean => intentOf(clause).startsWith("ask_");

export const hostilityOf = ({ heard }: Clause): number => heard.threat + heard.insult;

/** Whether its act is one of those that reach this kind. */
export const isToItsTaste = (monster: Monster, clause: Clause): boolean =>
  tasteFor(monster, actOf(clause)) >= REACHES;

/** All that a line is about or touches on. */
export const mentionsOf = ({ judgment: { subjects = [], mentions = [] } }: Exchange): string[] => [
  ...subjects,
  ...mentions,
];
