import { timerMove } from "../../../shared/engine/bots.ts";
import { Problem } from "../../platform/problem.ts";
import type { Services } from "./services.ts";
import type { LiveSession } from "./registry.ts";
import { isAwaited, isPerson } from "../model/session.ts";

const LOOK_EVERY_MS = 200;
const MOST_AT_ONCE = 200;

/**
 * Moves for those whose time has run out. Deadlines are looked up in the store, not held in timers,
 * so they survive a restart and a failed write. Returns the way to stop.
 */
export function runTurnTimer({ store, live, log }: Services): () => Promise<void> {
  let looking: Promise<unknown> | undefined;

  async function look(): Promise<void> {
    const now = new Date().toISOString();
    const due = await store.read((db) =>
      db
        .selectFrom("sessions")
        .select("id")
        .where("deadline", "<=", now)
        .limit(MOST_AT_ONCE)
        .execute(),
    );
    await Promise.all(due.map(({ id }) => live.visit(id, (one) => timeOut(one, now)).catch(note)));
  }

  /** The store logs its own failures, and the next look tries again. */
  function note(error: unknown): void {
    if (!(error instanceof Problem)) log.error(error, "the turn timer failed");
  }

  const ticking = setInterval(() => {
    looking ??= look()
      .catch(note)
      .finally(() => (looking = undefined));
  }, LOOK_EVERY_MS).unref();

  return async () => {
    clearInterval(ticking);
    await looking;
  };
}

async function timeOut(live: LiveSession, now: string): Promise<void> {
  const { game, session } = live;
  if (session.deadline === undefined || session.deadline > now) return;

  const draft = live.draft();
  draft.session.deadline = undefined;
  for (const [seat, sitter] of session.seats.entries()) {
    const late =
      isPerson(sitter) && isAwaited(game, session, seat) && isAwaited(game, draft.session, seat);
    if (late) draft.play(timerMove(game, draft.session.match, session.seed, seat));
  }
  await live.commit(draft);
}
