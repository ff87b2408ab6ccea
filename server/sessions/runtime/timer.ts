import { timerMove } from "../../../shared/engine/bots.ts";
import { isProblem, Problem } from "../../platform/problem.ts";
import type { Draft } from "../model/draft.ts";
import { loadedIds } from "../model/games.ts";
import { isAwaited, isPerson } from "../model/session.ts";
import { changeSession } from "./change.ts";
import type { Services } from "./services.ts";

const POLL_MS = 200;
const MAX_AT_ONCE = 200;
/** A session whose timeout fails is passed over for this long, so that it cannot crowd out the others. */
const REST_MS = 60_000;

/**
 * Ends the turns and the games' countdowns whose time has run out. Deadlines are looked up in the store, not
 * held in timers, so they survive a restart and a failed write. Returns the way to stop.
 */
export function runTimer(services: Services): () => Promise<void> {
  const { store, games, log } = services;
  const resting = new Map<string, number>();
  let polling: Promise<unknown> | undefined;

  async function poll(): Promise<void> {
    const now = new Date().toISOString();
    for (const [id, until] of resting) if (until <= Date.now()) resting.delete(id);

    const rows = await store.read((db) =>
      db
        .selectFrom("sessions")
        .select("id")
        .where("deadline", "<=", now)
        .where("game", "in", loadedIds(games))
        .limit(MAX_AT_ONCE + resting.size)
        .execute(),
    );
    await Promise.all(rows.filter(({ id }) => !resting.has(id)).map(({ id }) => expire(id, now)));
  }

  async function expire(id: string, now: string): Promise<void> {
    try {
      await changeSession(services, { id, needsSeat: false, edit: (draft) => timeOut(draft, now) });
    } catch (error) {
      if (!isProblem(error, "store_unavailable")) resting.set(id, Date.now() + REST_MS);
      report(error);
    }
  }

  /** The store logs its own failures, and the next poll tries again. */
  function report(error: unknown): void {
    if (!(error instanceof Problem)) log.error(error, "the timer failed");
  }

  const interval = setInterval(() => {
    polling ??= poll()
      .catch(report)
      .finally(() => (polling = undefined));
  }, POLL_MS).unref();

  return async () => {
    clearInterval(interval);
    await polling;
  };
}

function timeOut(draft: Draft, now: string): void {
  const { game, before, session } = draft;
  if (before.clock && before.clock.endsAt <= now) return draft.timeOut();
  if (before.deadline === undefined || before.deadline > now) return;

  session.deadline = undefined;
  for (const [seat, occupant] of before.seats.entries()) {
    const late =
      isPerson(occupant) && isAwaited(game, before, seat) && isAwaited(game, session, seat);
    if (late) draft.play(timerMove(game, session.match, session.seed, seat));
  }
}
