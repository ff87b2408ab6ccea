import type { Join } from "../../../shared/protocol/party.ts";
import type { Welcome } from "../../../shared/protocol/session.ts";
import { playerOrGuest, type Player } from "../../players/repository.ts";
import { Problem } from "../../platform/problem.ts";
import type { Services } from "../runtime/services.ts";
import { refuseIfBarred } from "../model/access.ts";
import { LOBBY_HOURS, oldestLobby } from "../model/calendar.ts";
import type { Draft } from "../model/draft.ts";
import { changeSession } from "../runtime/change.ts";
import { readSession } from "../queries/read.ts";
import { sessionWithCode } from "../storage/repository.ts";
import { findSeat, isOver, type Session } from "../model/session.ts";
import { refreshOccupant, rename, sitDown } from "../model/seats.ts";

const KEPT_MINUTES = 2;

export async function findSessionByCode({ store }: Services, { code }: Join): Promise<string> {
  const id = await store.read((db) => sessionWithCode(db, code));
  if (id) return id;
  throw new Problem(404, "unknown_code", "No party has that code. Check it with whoever sent it.");
}

/** Gives the caller a seat, or the seat that they have. A guest is made only if there is one. */
export async function joinSession(
  services: Services,
  id: string,
  known: Player | undefined,
  name?: string,
): Promise<Welcome> {
  const { player, token, save } = playerOrGuest(known, name);

  await changeSession(services, {
    id,
    player,
    needsSeat: false,
    edit(draft) {
      takeSeat(draft, player, name);
      if (save) draft.writes.push(save);
    },
  });
  return { ...(await readSession(services, id, player)), token };
}

function takeSeat(draft: Draft, player: Player, name: string | undefined): void {
  const { session } = draft;
  const seat = findSeat(session, player);

  if (seat < 0) {
    refuseIfBarred(session, player);
    refuseIfClosed(session);
    refuseIfKept(session, player);
    draft.announce(`${sitDown(draft, player, name).name} has joined.`, session.seats.length - 1);
  } else if (session.status === "lobby") {
    refreshOccupant(draft, seat, player);
    if (name) rename(draft, seat, name);
  } else if (draft.occupant(seat).left && !isOver(session)) {
    draft.occupant(seat).left = false;
    draft.announce(`${draft.occupant(seat).name} is back.`, seat);
  }
}

export function refuseIfClosed(session: Session): void {
  if (isOver(session) || (session.status === "lobby" && session.openedAt < oldestLobby())) {
    const why = isOver(session)
      ? "its game is over"
      : `its lobby is more than ${LOBBY_HOURS} hours old`;
    throw new Problem(409, "session_over", `That code has expired: ${why}. Ask for a new one.`);
  }
  if (session.status === "playing") {
    throw new Problem(
      409,
      "session_started",
      "That party has already set out. Ask them to play again with you.",
    );
  }
  if (session.seats.length >= session.size) {
    throw new Problem(
      409,
      "session_full",
      `That party is full: all ${session.size} seats are taken.`,
    );
  }
}

function refuseIfKept(session: Session, player: Player): void {
  const { expected, seats, size, openedAt } = session;
  if (expected.includes(player.id) || Date.now() > Date.parse(openedAt) + KEPT_MINUTES * 60_000)
    return;

  const stillToCome = expected.filter((id) => findSeat(session, { id }) < 0);
  if (seats.length + stillToCome.length < size) return;
  throw new Problem(
    409,
    "session_full",
    `The free seats are kept for the last game's players, for ${KEPT_MINUTES} minutes.`,
  );
}
