import type { Choice } from "../../../protocol/story.ts";
import { playerName } from "../model/queries.ts";
import type { Run } from "../model/run.ts";
import type { DonjonState, Motion } from "../model/state.ts";
import type { Extra } from "./extra.ts";
import { extrasIn } from "./extras.ts";

/** With friends, a shared choice is put to the others first. Tells whether it was played. */
export function putForward(run: Run, extra: Extra, seat: number): boolean {
  const { state } = run;
  if (!extra.shared || state.players === 1) {
    extra.play(run);
    return true;
  }
  if (state.motion) return vote(run, state.motion, seat, true);

  state.motion = {
    id: state.nextId++,
    choice: extra.id,
    label: extra.label,
    ayes: [seat],
    noes: [],
  };
  run.table.tell({
    type: "question",
    text: `${playerName(state, seat)} proposes: ${extra.label}. Agreed?`,
    seat,
  });
  return false;
}

export function votesFor({ motion }: DonjonState, seat: number): Choice[] {
  if (!motion || [...motion.ayes, ...motion.noes].includes(seat)) return [];
  return [
    { id: "agree", key: "+", label: "Agree", detail: motion.label, optional: true },
    { id: "object", key: "!", label: "Object", optional: true },
  ];
}

/** More than half carry it, and half stop it. Tells whether it was played. */
export function vote(run: Run, motion: Motion, seat: number, agrees: boolean): boolean {
  const { state } = run;
  if ([...motion.ayes, ...motion.noes].includes(seat)) return false;
  (agrees ? motion.ayes : motion.noes).push(seat);
  run.table.tell({
    type: "party",
    text: `${playerName(state, seat)} ${agrees ? "agrees" : "objects"}.`,
    seat,
  });
  const decided = 2 * motion.ayes.length > state.players || 2 * motion.noes.length >= state.players;
  return decided && decide(run, motion);
}

/** When time runs out, the votes cast decide, and a tie is a no. Tells whether it was played. */
export function decide(run: Run, motion: Motion): boolean {
  const extra = extraOf(run.state, motion);
  const carried = extra !== undefined && motion.ayes.length > motion.noes.length;
  run.state.motion = undefined;
  if (carried) extra.play(run);
  else run.tell(`The party decides against it: ${motion.label}.`, "party");
  return carried;
}

/** Whoever walks on, or spends the gold, has had their say. */
export function dropIfStale(run: Run): void {
  const { motion } = run.state;
  if (!motion || extraOf(run.state, motion)) return;
  run.state.motion = undefined;
  run.tell(`The party has moved on before agreeing, so this is dropped: ${motion.label}.`, "party");
}

const extraOf = (state: DonjonState, { choice, ayes: [seat = 0] }: Motion): Extra | undefined =>
  extrasIn(state, seat).find(({ id, barred }) => id === choice && !barred);
