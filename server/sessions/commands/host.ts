import type { Seat } from "../../../shared/engine/game.ts";
import type { LobbyChange, SeatOrder } from "../../../shared/protocol/party.ts";
import { Problem } from "../../platform/problem.ts";
import { refuseIfLeft, requireHost, sessionOver } from "../model/access.ts";
import type { Draft } from "../model/draft.ts";
import type { LiveSession } from "../runtime/live-session.ts";
import { readOptions } from "./create.ts";
import { setVisibility } from "../model/private-chat.ts";
import { distinctName, makeHost } from "../model/seats.ts";
import { isHost, isOver, isPerson, type Removed, type Session } from "../model/session.ts";
import { isConnected } from "../model/snapshot.ts";
import type { Prepared } from "../model/games.ts";
import type { Services } from "../runtime/services.ts";
import type { SlowResult } from "../runtime/slow-result.ts";
import { prepare } from "./start.ts";
import { vacate } from "./leave.ts";

/** What the host may do to a seat. Anyone may take the party over from a host who has vanished. */
export async function applySeatOrder(
  live: LiveSession,
  draft: Draft,
  from: Seat,
  { action, seat, name: meant }: SeatOrder,
): Promise<void> {
  const { session } = draft;
  if (isOver(session)) throw sessionOver(session, from);
  refuseIfLeft(session, from);
  if (action === "host" && seat === from && !isHost(session, from)) await requireAbsentHost(live);
  else requireHost(session, from);

  const occupant = draft.occupant(seat);
  const { name, playerId } = occupant;
  if (meant !== undefined && meant !== name)
    throw badSeat(`${meant} is no longer in seat ${seat}.`, `${meant} is no longer in that seat.`);
  if (isHost(session, seat)) throw badSeat("That is the host's own seat. Name another player's.");
  if (!playerId || (action === "host" && !isPerson(occupant)))
    throw badSeat(`A bot is playing seat ${seat}.`, `A bot is playing ${name}.`);
  const unmuted = session.muted.filter((id) => id !== playerId);

  switch (action) {
    case "host":
      makeHost(draft, playerId);
      return draft.announce(`${name} is now the host.`, seat);
    case "mute":
    case "unmute":
      session.muted = action === "mute" ? [...unmuted, playerId] : unmuted;
      return draft.announce(`The host has ${action}d ${name}.`, seat);
    case "kick":
      bar(session, { playerId, name, seat: session.began && seat });
      Object.assign(occupant, { playerId: undefined, left: false });
      return draft.announce(`The host has removed ${name}.${vacate(draft, seat)}`);
  }
}

const badSeat = (detail: string, say?: string): Problem =>
  new Problem(422, "bad_seat", detail, { say });

function bar(session: Session, player: Removed): void {
  const { barred, removed = [] } = session;
  session.barred = [...barred, player.playerId];
  session.removed = [...removed, { ...player, name: distinctName(removed, player.name) }];
}

async function requireAbsentHost(live: LiveSession): Promise<void> {
  if (isConnected(live, live.session.host))
    throw new Problem(403, "not_host", "The host is here. Ask them to hand over.");

  const wait = Math.ceil(((await live.hostPresentUntil()) - Date.now()) / 1000);
  if (wait <= 0) return;
  const detail = `The host was here a moment ago. You can take over in ${wait} s.`;
  throw new Problem(403, "not_host", detail);
}

/** Undoes a kick. A seat that a bot took is theirs again, as if they had only left it. */
export function readmit(draft: Draft, from: Seat, name: string): void {
  const { session } = draft;
  if (isOver(session)) throw sessionOver(session, from);
  requireHost(session, from);

  const found = session.removed?.find((one) => one.name === name);
  if (!found) throw new Problem(404, "unknown_player", `Nobody called ${name} is kept out.`);
  const { playerId, seat } = found;
  session.removed = session.removed?.filter((one) => one !== found);
  session.barred = session.barred.filter((id) => id !== playerId);
  if (seat !== undefined) Object.assign(draft.occupant(seat), { playerId, left: true });
  draft.announce(`The host has let ${name} join again.`);
}

export function changeLobby(
  services: Services,
  draft: Draft,
  from: Seat,
  change: LobbyChange,
  prepared: SlowResult<Prepared>,
): void {
  const { game, session } = draft;
  requireHost(session, from);
  if (session.status !== "lobby") {
    throw new Problem(409, "session_started", "These can be changed only before the game starts.");
  }

  if (change.visibility && change.visibility !== session.visibility) {
    setVisibility(session, change.visibility);
    draft.announce(
      change.visibility === "public"
        ? "Anyone may now join or watch, and read what is said from here on. Earlier chat stays with the party."
        : "The party is now private.",
    );
  }
  if (change.options) {
    session.options = readOptions(game, change.options);
    prepare(services, draft, prepared);
  }
}
