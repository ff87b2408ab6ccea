import { seededDice, shuffled } from "../../../shared/engine/dice.ts";
import type { Seat } from "../../../shared/engine/game.ts";
import type { Adventurer } from "../../../shared/protocol/player.ts";
import { dealAdventurer } from "../../../shared/rules/adventurer.ts";
import { sameName } from "../../../shared/text/names.ts";
import type { Player } from "../../players/repository.ts";
import type { Draft } from "./draft.ts";
import type { Occupant, Session } from "./session.ts";

export function sitDown(draft: Draft, player: Player, name = player.name): Occupant {
  const { session } = draft;
  const occupant = {
    playerId: player.id,
    name: distinctName(session.seats, player.locked ? player.name : name),
    askedAt: 0,
    ...looksOf(session, session.seats.length, player),
  };
  session.seats.push(occupant);
  session.expected = session.expected.filter((id) => id !== player.id);
  return occupant;
}

/** A host must be able to speak, and nobody else could unmute them. */
export function makeHost({ session }: Draft, playerId: string): void {
  session.host = playerId;
  session.muted = session.muted.filter((id) => id !== playerId);
}

/** Takes in what a player has changed about their adventurer since they sat down. */
export function refreshOccupant(draft: Draft, seat: Seat, player: Player): void {
  Object.assign(draft.occupant(seat), looksOf(draft.session, seat, player));
}

export function rename(draft: Draft, seat: Seat, name: string): void {
  const occupant = draft.occupant(seat);
  const others = draft.session.seats.filter((other) => other !== occupant);
  occupant.name = distinctName(others, name);
}

export function seatBots({ game, session }: Draft): void {
  const cast = shuffled(game.cast ?? [], seededDice(`cast:${session.seed}`));
  for (const { name, portrait } of cast.filter((bot) => !isTaken(session.seats, bot.name))) {
    if (session.seats.length === game.seats.max) return;
    session.seats.push({
      name,
      portrait,
      adventurer: dealtFor(session, session.seats.length),
      askedAt: 0,
    });
  }
}

/** A chosen seed deals the adventurers too, so that it tells the same story to whoever plays it. */
function looksOf(session: Session, seat: Seat, { portrait, photo, traits, quirks }: Player) {
  return {
    portrait,
    photo,
    adventurer: session.seedChosen ? dealtFor(session, seat) : { traits, quirks },
  };
}

const dealtFor = ({ seed }: Session, seat: Seat): Adventurer =>
  dealAdventurer(seededDice(`seat ${seat}:${seed}`));

/** Guests may share a name, but a story must be able to tell them apart. */
export function distinctName(others: { name: string }[], name: string, count = 1): string {
  const numbered = count === 1 ? name : `${name} ${count}`;
  return isTaken(others, numbered) ? distinctName(others, name, count + 1) : numbered;
}

function isTaken(others: { name: string }[], name: string): boolean {
  return others.some((other) => sameName(other.name, name));
}
