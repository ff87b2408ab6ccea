// What both clients work out from a session, so that they say the same of it.
import {
  seatResult,
  type Choice,
  type GameCard,
  type Snapshot,
  type Status,
} from "../api/index.ts";
import { listed } from "../../shared/text/english.ts";

export const isOver = ({ status }: { status: Status }): boolean =>
  status !== "lobby" && status !== "playing";

/** The seats to ask for when the player has not said. A game that cannot be played alone opens them all. */
export function defaultSeats({ seats }: GameCard): number {
  return seats.min > 1 ? seats.max : 1;
}

/** Such as "2 more players are needed.", while a lobby has too few to start. */
export function playersNeeded({ seats }: Snapshot, game: GameCard | undefined): string | undefined {
  const missing = !game || game.bots ? 0 : game.seats.min - seats.length;
  if (missing <= 0) return undefined;
  return missing === 1 ? "1 more player is needed." : `${missing} more players are needed.`;
}

/** The choices that move the game on, and those that it goes on without. */
export function splitChoices(choices: Choice[]): { main: Choice[]; optional: Choice[] } {
  return {
    main: choices.filter(({ optional }) => !optional),
    optional: choices.filter(({ optional }) => optional),
  };
}

/** What to tell a seat that has nothing that it must choose. */
export function waitingText({ seats, awaitedHidden, clock }: Snapshot): string {
  if (awaitedHidden) return "Waiting. Who is choosing is a secret…";
  // Bots are left out: they move the moment that the people have.
  const names = seats.filter(({ awaited, bot }) => awaited && !bot).map(({ name }) => name);
  return `Waiting for ${listed(names) || (clock ? "the clock" : "the others")}…`;
}

/** Whole seconds from `now`, in milliseconds, until a time that the server sent. */
export function secondsUntil(time: string, now: number): number {
  return Math.max(0, Math.ceil((Date.parse(time) - now) / 1000));
}

/** How each seat fared, in a game where they fare differently. Otherwise it is empty. */
export function seatOutcomes({ result, seats }: Snapshot) {
  if (!result?.seats || seats.length < 2) return [];
  const outcomes = seats.map((card) => {
    const { won, score } = seatResult(result, card.seat);
    return { card, won, score, rank: result.seats?.[card.seat]?.rank };
  });
  return outcomes.sort(
    (one, other) => Number(other.won) - Number(one.won) || other.score - one.score,
  );
}

/** These clients tell a turn by the choices that are not optional, so they can keep all in one list. */
export const inOneList = <Some extends Snapshot>(snapshot: Some): Some =>
  snapshot.meanwhile ? { ...snapshot, choices: snapshot.meanwhile } : snapshot;
