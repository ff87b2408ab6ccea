import type { Seat } from "../../../shared/engine/game.ts";
import type { LobbyChange, SeatOrder } from "../../../shared/protocol/party.ts";
import { Problem } from "../../platform/problem.ts";
import { refuseIfLeft, requireHost } from "../model/access.ts";
import type { Draft } from "../model/draft.ts";
import type { LiveSession } from "../runtime/live-session.ts";
import { readOptions } from "./create.ts";
import { isHost, isPerson } from "../model/session.ts";
import { isConnected } from "../model/snapshot.ts";
import type { Prepared } from "../model/games.ts";
import type { Services } from "../runtime/services.ts";
import type { SlowResult } from "../runtime/slow-result.ts";
import { prepare } from "./start.ts";
import { vacate } from "./leave.ts";

/** What the host may do to a seat. Anyone may take the party over from a host who has vanished. */
export function applySeatOrder(
  live: LiveSession,
  draft: Draft,
  from: Seat,
  { action, seat, name: meant }: SeatOrder,
): void {
  const { session } = draft;
  refuseIfLeft(session, from);
  if (action === "host" && seat === from && !isHost(session, from)) requireAbsentHost(live);
  else requireHost(session, from);

  const occupant = draft.occupant(seat);
  const { name, playerId } = occupant;
  if (meant !== undefined && meant !== name)
    throw badSeat(`${meant} is no longer in seat ${seat}.`);
  if (isHost(session, seat)) throw badSeat("That is the host's own seat. Name another player's.");
  if (!playerId || (action === "host" && !isPerson(occupant)))
    throw badSeat(`A bot is playing seat ${seat}.`);
  const unmuted = session.muted.filter((id) => id !== playerId);

  switch (action) {
    case "host":
      Object.assign(session, { host: playerId, muted: unmuted });
      return draft.announce(`${name} is now the host.`, seat);
    case "mute":
    case "unmute":
      session.muted = action === "mute" ? [...unmuted, playerId] : unmuted;
      return draft.announce(`The host has ${action}d ${name}.`, seat);
    case "kick":
      session.barred = [...session.barred, playerId];
      Object.assign(occupant, { playerId: undefined, left: false });
      return draft.announce(`The host has removed ${name}.${vacate(draft, seat)}`);
  }
}

const badSeat = (detail: string): Problem => new Problem(422, "bad_seat", detail);

function requireAbsentHost(live: LiveSession): void {
  const { host } = live.session;
  if (isConnected(live, host))
    throw new Problem(403, "not_host", "The host is here. Ask them to hand over.");

  const wait = Math.ceil(live.config.TURN_SECONDS - (Date.now() - live.lastSeen(host)) / 1000);
  if (wait > 0) {
    throw new Problem(
      403,
      "not_host",
      `The host was here a moment ago. You can take over in ${wait} s.`,
    );
  }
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
    session.visibility = change.visibility;
    draft.announce(
      change.visibility === "public"
        ? "Anyone may now join or watch."
        : "The party is now private.",
    );
  }
  if (change.options) {
    session.options = readOptions(game, change.options);
    prepare(services, draft, prepared);
  }
}
