import type { Welcome } from "../../../shared/protocol/session.ts";
import type { Player } from "../../players/repository.ts";
import { Problem } from "../../platform/problem.ts";
import type { Services } from "../runtime/services.ts";
import { seatOf } from "../model/access.ts";
import type { LiveSession } from "../runtime/registry.ts";
import { draftSession } from "./create.ts";
import { saveDraft } from "../storage/save-draft.ts";
import { isOver, peopleIn } from "../model/session.ts";
import { joinParty } from "./join.ts";

/** The first of a party to ask opens its next session, and the rest join that one as they ask. */
export async function playAgain(services: Services, id: string, player: Player): Promise<Welcome> {
  const { sequel, name } = await services.live.visit(id, async (live) => {
    const seat = seatOf(live.session, player);
    if (!isOver(live.session))
      throw new Problem(409, "session_not_over", "Finish this game first.");

    const { sequel, seats } = live.session;
    const stillOn =
      sequel &&
      (await services.live.visit(sequel, ({ session }) => !isOver(session)).catch(wasDeleted));
    return {
      sequel: stillOn ? sequel : await openSequel(services, live, player, seat),
      name: seats[seat]?.name,
    };
  });
  return joinParty(services, sequel, player, name);
}

async function openSequel(
  services: Services,
  live: LiveSession,
  host: Player,
  seat: number,
): Promise<string> {
  const draft = live.draft();
  const { game, size, visibility, options, barred, muted } = draft.session;
  const { name } = draft.sitter(seat);
  const next = await draftSession(services, host, {
    game,
    seats: size,
    visibility,
    options,
    name,
    daily: false,
  });
  const expected = peopleIn(live.session).map(({ playerId }) => playerId);
  Object.assign(next.session, { barred, muted: muted.filter((id) => id !== host.id), expected });

  draft.session.sequel = next.session.id;
  draft.writes.push((db) => saveDraft(db, next));
  if (size > 1) draft.announce(`${name} wants another go. Play again to join them.`, seat);
  await live.commit(draft);

  services.metrics.sessionsOpened.inc({ game });
  return next.session.id;
}

/** A sequel goes with the account of its only player. */
function wasDeleted(error: unknown): false {
  if (error instanceof Problem && error.body.code === "unknown_session") return false;
  throw error;
}
