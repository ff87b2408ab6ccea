import type { Viewer } from "../../../shared/engine/game.ts";
import { today } from "./calendar.ts";
import { isOver, peopleIn, type DailyTry, type Session } from "./session.ts";

/** Why a game does not count on its board, in a player's words. */
export const UNRANKED = {
  seeded: "Its dice were chosen, so it does not count.",
  trial: "A trial run does not count.",
  content: "Only the Guildhall's own stories count.",
  played: "The way it was played, such as with undo, keeps it off the board.",
  late: "A daily game counts only if it ends on its own day, by midnight UTC.",
  later: "Only the first try at the day's dice counts.",
  guest: "A daily game counts only for a player who has set a password by the time it ends.",
  left: "A game does not count for someone who left before its end.",
  unrecorded: "It did not count on the board.",
} as const;

/** Why the game does not count for this viewer. A spectator is told only if it counts for nobody. */
export function unrankedFor(session: Session, viewer: Viewer): string | undefined {
  if (viewer === "spectator") {
    const reasons = peopleIn(session).map(({ seat }) => unrankedFor(session, seat));
    return reasons.includes(undefined) ? undefined : reasons[0];
  }
  const occupant = session.seats[viewer];
  if (session.result && occupant?.left) return UNRANKED.left;
  return whyUnranked(session, occupant?.dailyTry);
}

export function whyUnranked(session: Session, dailyTry: DailyTry | undefined): string | undefined {
  const { seedChosen, began, result, daily, late } = session;
  if (began?.setup.trial) return UNRANKED.trial;
  if (seedChosen) return UNRANKED.seeded;
  if (began?.setup.unranked) return UNRANKED.content;
  if (result?.unranked) return UNRANKED.played;
  if (!daily) return undefined;
  return (isOver(session) ? late : daily !== today()) ? UNRANKED.late : whyTryIsUnranked(dailyTry);
}

export const whyTryIsUnranked = (dailyTry: DailyTry | undefined): string | undefined =>
  dailyTry === undefined || dailyTry === "first" ? undefined : UNRANKED[dailyTry];
