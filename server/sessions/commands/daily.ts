import { today } from "../model/calendar.ts";
import type { Draft } from "../model/draft.ts";
import { isOver } from "../model/session.ts";
import { changeSession } from "../runtime/change.ts";
import type { Services } from "../runtime/services.ts";
import { dailyTryOf, unfinishedDailies } from "../storage/daily.ts";

/** Notes on each seat of a daily game which try of its player's this is, so that they can be told. */
export async function markDailyTries({ store }: Services, { session }: Draft): Promise<void> {
  if (!session.daily || isOver(session)) return;
  for (const occupant of session.seats) {
    const { playerId } = occupant;
    if (playerId) occupant.dailyTry = await store.read((db) => dailyTryOf(db, session, playerId));
  }
}

/** A guest has set a password, so a try that they have begun may count after all. */
export async function refreshDailyTries(services: Services, playerId: string): Promise<void> {
  const sessions = await services.store.read((db) => unfinishedDailies(db, playerId, today()));
  const edit = (draft: Draft) => markDailyTries(services, draft);
  // The try counts even if its players cannot be told so now.
  await Promise.allSettled(
    sessions.map(({ id }) => changeSession(services, { id, needsSeat: false, edit })),
  );
}
