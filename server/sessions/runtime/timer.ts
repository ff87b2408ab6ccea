import { timerMove } from "../../../shared/engine/bots.ts";
import type { Db } from "../../platform/database/schema.ts";
import { isProblem, Problem } from "../../platform/problem.ts";
import { fromNow } from "../model/deadline.ts";
import type { Draft } from "../model/draft.ts";
import { loadedIds } from "../model/games.ts";
import { isAwaited, isPerson } from "../model/session.ts";
import { changeSession } from "./change.ts";
import type { Services } from "./services.ts";

const POLL_MS = 200;
const CLAIM_SECONDS = 5;
const MAX_AT_ONCE = 200;
/** A session whose timeout fails is passed over for this long, so that it cannot crowd out the others. */
const RETRY_MS = 60_000;
/** After an outage, players get this long to reconnect and choose, or a turn if that is shorter. */
const GRACE_SECONDS = 30;

/**
 * Ends the turns and the games' countdowns whose time has run out. Deadlines are looked up in the store, not
 * held in timers, so they survive a restart and a failed write. Returns the way to stop.
 */
export function runTimer(services: Services): () => Promise<void> {
  const { config, store, games, log } = services;
  const resting = new Map<string, number>();
  let polling: Promise<unknown> | undefined;
  /** Nobody could move before the server started, or while the store was away. */
  let graceOwed = true;

  const dueBy = (db: Db, time: string) =>
    db
      .selectFrom("sessions")
      .select(["id", "deadline"])
      .where("deadline", "<=", time)
      .where("game", "in", loadedIds(games));

  async function poll(): Promise<void> {
    const now = new Date().toISOString();
    for (const [id, until] of resting) if (until <= Date.now()) resting.delete(id);

    const rows = await store.read((db) =>
      dueBy(db, now)
        .limit(MAX_AT_ONCE + resting.size)
        .execute(),
    );
    const due = rows.flatMap(({ id }) => (resting.has(id) ? [] : id));
    const mine = store.shared && due.length > 0 ? await claim(due, now) : due;
    await Promise.all(mine.map((id) => change(id, (draft) => timeOut(draft, now))));
  }

  /**
   * Takes those that no other server has, by putting off their time in the index. The session keeps its real
   * deadline, so if this server dies another takes over when the claim lapses.
   */
  async function claim(ids: string[], now: string): Promise<string[]> {
    const take = (db: Db) => {
      const free = dueBy(db, now)
        .clearSelect()
        .select("id")
        .where("id", "in", ids)
        .forNoKeyUpdate()
        .skipLocked();
      return db
        .updateTable("sessions")
        .set({ deadline: fromNow(CLAIM_SECONDS) })
        .where("id", "in", free)
        .returning("id")
        .execute();
    };
    return (await store.write(take, { players: [] })).map(({ id }) => id);
  }

  async function giveGrace(): Promise<void> {
    graceOwed = false;
    const until = fromNow(Math.min(config.TURN_SECONDS, GRACE_SECONDS));
    const rows = await store.read((db) => dueBy(db, until).execute());
    while (rows.length > 0 && !graceOwed) {
      const some = rows.splice(0, MAX_AT_ONCE);
      await Promise.all(
        some.map(({ id, deadline }) => change(id, (draft) => postpone(draft, deadline, until))),
      );
    }
  }

  async function change(id: string, edit: (draft: Draft) => void): Promise<void> {
    try {
      await changeSession(services, { id, needsSeat: false, edit });
    } catch (error) {
      if (!isProblem(error, "store_unavailable")) resting.set(id, Date.now() + RETRY_MS);
      report(error);
    }
  }

  /** The store logs its own failures, and the next poll tries again. */
  function report(error: unknown): void {
    if (isProblem(error, "store_unavailable")) graceOwed = true;
    if (!(error instanceof Problem)) log.error(error, "the timer failed");
  }

  function tick(): void {
    polling ??= (graceOwed ? giveGrace() : poll())
      .catch(report)
      .finally(() => (polling = undefined));
  }
  tick();
  const interval = setInterval(tick, POLL_MS).unref();

  return async () => {
    clearInterval(interval);
    await polling;
  };
}

/** Leaves alone a deadline that has been replaced by a later one since it was looked up. */
function postpone({ session }: Draft, lookedUp: string | null, until: string): void {
  const isDue = (time: string | undefined) =>
    time !== undefined && lookedUp !== null && time <= lookedUp;
  if (session.clock && isDue(session.clock.endsAt))
    session.clock = { ...session.clock, endsAt: until };
  if (isDue(session.deadline)) session.deadline = until;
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
