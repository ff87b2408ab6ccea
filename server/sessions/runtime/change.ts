import type { Seat } from "../../../shared/engine/game.ts";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { Keep } from "../../players/once.ts";
import type { Player } from "../../players/repository.ts";
import { seatOf } from "../model/access.ts";
import { Draft } from "../model/draft.ts";
import { batchOf, eventsFor, NO_EVENTS } from "../model/event-batch.ts";
import { findGame } from "../model/games.ts";
import { findSeat } from "../model/session.ts";
import { snapshotOf } from "../model/snapshot.ts";
import { chargeForDraft } from "../storage/charges.ts";
import { NO_RECEIPT, receiptOf, type Claim } from "../storage/idempotency.ts";
import { saveMemories, usesMemory } from "../storage/memories.ts";
import { hasNewPlayers, OutOfDate, saveDraft } from "../storage/save-draft.ts";
import { broadcast, sendUpdate, type Origin } from "./broadcast.ts";
import type { GameSession, LiveSession } from "./live-session.ts";
import type { Services } from "./services.ts";
import { Paused } from "./slow-result.ts";

export interface Change {
  id: string;
  /** Who asks. The server's own changes, such as the timer's, have nobody. */
  player?: Player;
  /** Whether the change is refused to anyone without a seat. */
  needsSeat: boolean;
  /** For leaving, which a player whose storage is full must still be able to do. */
  evenIfFull?: boolean;
  /** For a session that is being created: what it starts from. */
  blank?: GameSession;
  /** The idempotency key that a move came with. */
  claim?: Claim;
  /** For any other change with such a key: see `once`. */
  keep?: Keep<Snapshot>;
  /** The socket that it came over, whose answer is its copy of the broadcast. */
  origin?: Origin;
  /** Changes the draft, or throws a refusal. It may be run more than once, so it must touch nothing else. */
  edit(draft: Draft, seat: Seat, live: LiveSession): unknown;
}

/** Gives the caller's snapshot, with the events of their change. */
export type Answer = () => Snapshot;

/** How often a change may pause for slow work while others keep changing what that work depends on. */
const MAX_PAUSES = 10;

/**
 * Every change to a session goes through here. It waits its turn, and is then authorised, edited, finished,
 * stored, and only after that taken into memory and broadcast. If any step throws, the session is as it was.
 *
 * An edit that needs slow work asks a `SlowResult` for it. The change then leaves the queue, and starts over
 * when the work is done.
 */
export function changeSession(services: Services, change: Change): Promise<Answer> {
  return services.live.throttle.run(change.player, () => applyInTurn(services, change));
}

async function applyInTurn(services: Services, change: Change): Promise<Answer> {
  for (let pauses = 0; pauses < MAX_PAUSES; pauses++) {
    try {
      return await services.live.change(
        change.id,
        (live) => apply(services, live, change),
        change.blank,
      );
    } catch (error) {
      // The registry tries again for a stored session. A new one has only its blank to start over from.
      if (error instanceof Paused) await error.ready;
      else if (!change.blank || !(error instanceof OutOfDate)) throw error;
    }
  }
  throw new OutOfDate();
}

async function apply(services: Services, live: LiveSession, change: Change): Promise<Answer> {
  const { player, claim, keep, origin } = change;
  const seat = change.needsSeat ? seatOf(live.session, player) : findSeat(live.session, player);
  live.see(player);

  const repeat = claim && (await live.receipts.lookUp(services.store, live.session, claim));
  if (repeat) {
    if (live.unchecked) throw new OutOfDate();
    // A socket has had that move's events already, and must get none twice.
    if (origin) sendUpdate(live, origin.watcher, NO_EVENTS, origin.ref);
    return () => repeat.answer ?? snapshotOf(live, seat, []);
  }

  const delay = services.live.throttle.waitFor(player);
  if (delay) await delay;
  const draft = new Draft(live.game, live.session);
  const began = performance.now();
  await change.edit(draft, seat, live);
  const answer = answerTo(player, draft, live);
  if (draft.isEmpty()) {
    if (live.unchecked) throw new OutOfDate();
    return answer;
  }

  finish(services, draft);
  if (keep) draft.writes.push((db) => keep(db, answer(), change.id));
  const events = batchOf(draft.told);
  const receipt = claim ? receiptOf(claim, origin ? undefined : answer()) : NO_RECEIPT;
  const editMs = noteCost(services, change, began);
  await chargeForDraft(services, change, draft, events, receipt);
  await saveDraft(services.store, draft, events, receipt);

  live.game = draft.game;
  live.session = draft.session;
  live.receipts.add(draft.session.revision, receipt.key);
  if (hasNewPlayers(draft)) {
    live.see(player);
    live.sharePresence();
  }
  const stored = performance.now();
  broadcast(live, events, origin);
  noteCost(services, change, stored - editMs);
  count(services, draft);
  return answer;
}

/** Gives the time since `began`. */
function noteCost({ config, live }: Services, { player }: Change, began: number): number {
  const ms = performance.now() - began;
  if (config.RATE_LIMIT === "on") live.throttle.note(player, ms);
  return ms;
}

/** Does what follows from any change: the bots' moves, the timers, and the writes that outlast the game. */
function finish(services: Services, draft: Draft): void {
  const { config, games, log, recordResult } = services;
  draft.finish(config.TURN_SECONDS);

  const { game, before, session, writes, moves, sequel } = draft;
  const lasting =
    moves.length > 0 && findGame(games, session.game).hooks.afterMoves?.(before, session);

  const { result } = session;
  if (result && !before.result) {
    writes.push((db) => recordResult(db, session, result));
    if (usesMemory(game, session)) writes.push((db) => saveMemories(db, game, session, log));
  }
  // Last, since it may hold rows that other sessions share until the commit.
  if (typeof lasting === "function") writes.push(lasting);
  else if (lasting) draft.blindWrite = lasting;
  if (sequel) finish(services, sequel);
}

function answerTo(player: Player | undefined, draft: Draft, live: LiveSession): Answer {
  let snapshot: Snapshot | undefined;
  return () => {
    const { game, session, told } = draft;
    const { config, watchers, elsewhere } = live;
    const seat = findSeat(session, player);
    const viewer = seat >= 0 ? seat : "spectator";
    const source = { game, session, config, watchers, elsewhere };
    return (snapshot ??= snapshotOf(source, viewer, eventsFor(session, viewer, told), player));
  };
}

function count({ metrics }: Services, { session, before, moves, sequel }: Draft): void {
  const labels = { game: session.game };
  const started = before.revision > 0 && session.began !== before.began;
  if (before.revision === 0 || sequel) metrics.sessionsOpened.inc(labels);
  if (started || moves.some(({ by }) => !by)) metrics.moves.inc(labels);
}
