import type { Welcome } from "../../../shared/protocol/session.ts";
import { playerOrGuest, type Player } from "../../players/repository.ts";
import { Problem } from "../../platform/problem.ts";
import type { Services } from "../runtime/services.ts";
import { refuseNewcomer } from "../model/admission.ts";
import type { Draft } from "../model/draft.ts";
import { changeSession } from "../runtime/change.ts";
import { readSession } from "../queries/read.ts";
import { sessionWithCode, useUpInvite } from "../storage/repository.ts";
import { findSeat, isOver } from "../model/session.ts";
import { refreshOccupant, rename, sitDown } from "../model/seats.ts";
import { markDailyTries } from "./daily.ts";

export async function findSessionByCode({ store }: Services, code: string): Promise<string> {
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
    async edit(draft) {
      takeSeat(draft, player, name);
      if (save) draft.writes.push(save);
      if (draft.session.status === "lobby") await markDailyTries(services, draft);
    },
  });
  return { ...(await readSession(services, id, player)), token };
}

function takeSeat(draft: Draft, player: Player, name: string | undefined): void {
  const { session } = draft;
  const seat = findSeat(session, player);

  if (seat < 0) {
    refuseNewcomer(session, player);
    draft.writes.push((db) => useUpInvite(db, session.id, player.id));
    draft.announce(`${sitDown(draft, player, name).name} has joined.`, session.seats.length - 1);
  } else if (session.status === "lobby") {
    refreshOccupant(draft, seat, player);
    if (name && !player.locked) rename(draft, seat, name);
  } else if (draft.occupant(seat).left && !isOver(session)) {
    draft.occupant(seat).left = false;
    draft.announce(`${draft.occupant(seat).name} is back.`, seat);
  }
}
