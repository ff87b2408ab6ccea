import type { Bot, Report } from "../../engine/simulation.ts";
import { simulator, type Files } from "./balance.ts";
import { judge } from "./bots/appraisal.ts";
import { situationOf } from "./bots/bot.ts";
import { ordinary, talker } from "./bots/crews.ts";
import { PARTY_SIZE } from "./content/numbers.ts";
import { TEMPERS } from "./content/tempers.ts";
import { pledgeOf, type ExpeditionState, type Library } from "./rules/state.ts";

/** The liar's seat. */
const LIAR = 0;

/**
 * What a player gains in a room by lying, in health and gold, over a twin who keeps their word: in the rooms that
 * they enter with no lie to their name, and in the rest. Both pledge what is best for all, among three bots. The
 * liar then thinks again, as a greedy bot would.
 */
export function liarsGains(files: Files, runs: number): { unknown: number; known: number } {
  const { library, play } = simulator(files);
  const playAs = (player: Bot<ExpeditionState>) =>
    play("random", runs, ordinary(library, player), PARTY_SIZE - 1);
  const twins = playAs(talker(library));

  const gains: Record<"unknown" | "known", number[]> = { unknown: [], known: [] };
  for (const [run, state] of playAs(liar(library)).entries()) {
    let standing: keyof typeof gains = "unknown";
    for (const { room, broken } of state.chronicle) {
      const [own, other] = [takingsOf(state, room), takingsOf(twins[run], room)];
      if (own !== undefined && other !== undefined) gains[standing].push(own - other);
      if (broken.some(({ seat }) => seat === LIAR)) standing = "known";
    }
  }
  return { unknown: mean(gains.unknown), known: mean(gains.known) };
}

export function liarBalance(files: Files, runs: number): Report {
  const { unknown, known } = liarsGains(files, runs);
  return {
    title: `A liar among three bots: health and gold gained in a room over an honest twin, in ${runs} expeditions`,
    columns: ["The liar is", "Gain"],
    rows: [
      ["Not yet known", unknown.toFixed(2)],
      ["Known", known.toFixed(2)],
    ],
  };
}

function liar(library: Library): Bot<ExpeditionState> {
  const pledging = talker(library);
  return (state, seat, dice) => {
    if (pledgeOf(state, seat) === undefined || state.party[seat]?.ghost)
      return pledging(state, seat, dice);
    const temper = { ...TEMPERS.greedy, whim: TEMPERS.thoughtful.whim };
    return { seat, choice: judge(situationOf(state, seat, library), temper, dice) };
  };
}

/** Nothing for a room that it did not enter alive. */
function takingsOf(state: ExpeditionState | undefined, room: number): number | undefined {
  const chapter = state?.chronicle[room];
  const died = state?.chronicle.slice(0, room).some(({ fallen }) => fallen.includes(LIAR));
  return chapter && !died ? (chapter.health[LIAR] ?? 0) + (chapter.gold[LIAR] ?? 0) : undefined;
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
