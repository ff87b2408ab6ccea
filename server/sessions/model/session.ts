import { choicesOf, type Game, type Seat } from "../../../shared/engine/game.ts";
import type { Match } from "../../../shared/engine/match.ts";
import type { Adventurer, Portrait } from "../../../shared/protocol/player.ts";
import { seatResult } from "../../../shared/protocol/seat-result.ts";
import type { Setup, Status, Visibility } from "../../../shared/protocol/session.ts";
import type { Choice, Result } from "../../../shared/protocol/story.ts";
import { counted } from "../../../shared/text/english.ts";
import { sameName } from "../../../shared/text/names.ts";

/** One game and the people at it. It is plain JSON, and is replaced whole at every change. */
export interface Session<State = unknown> {
  id: string;
  game: string;
  code: string;
  openedAt: string;
  visibility: Visibility;
  options: Setup["options"];
  /** How it stands for the table. `statusFor` gives it for one seat. */
  status: Status;
  /** Kept as it was given, so that a later change to the scoring rewrites nobody's past. */
  result: Result | null;
  /** Rises by one with every stored change. */
  revision: number;
  /** The bytes of story that a player has been charged for, and that are not written yet. */
  prepaid?: number;
  seed: string;
  seedChosen: boolean;
  /** The UTC day of a daily game. */
  daily?: string;
  /** A daily game that ended after its day, when replays had given its seed away. */
  late?: boolean;

  /** How many people may sit down. */
  size: number;
  seats: Occupant[];
  /** A player's id. */
  host: string;
  /** The ids of the players who were kicked. */
  barred: string[];
  /** Those of them who can be readmitted. Release 0.1 kept only the ids. */
  removed?: Removed[];
  muted: string[];
  /** The ids of the last game's players who have not come yet. Their seats are kept for a while. */
  expected: string[];
  /** Their names, by id. */
  expectedNames?: Record<string, string>;
  /** The last event before a public lobby was made private. */
  privateSince?: number;
  /** What was said while it was private, if it has been made public since. */
  privateChat?: PrivateChat[];
  /** Who has chatted from each seat, since seats change hands. */
  speakers?: Speaker[];
  /** The `seq`s of the latest lines of chat that admins have removed, for clients that have them already. */
  removedLines?: number[];
  /** The names that admins have replaced. The rules' state and the stored story still have the old ones. */
  renamed?: { from: string; to: string }[];
  /** When a party's latest events will have been told at the usual pace, in milliseconds. */
  toldBy?: number;
  /** When a bot will move for those who keep the others waiting. */
  deadline?: string;
  /** The game's own countdown, while one runs. */
  clock?: { id: string; label: string; endsAt: string };
  /** The session in which this party plays again. */
  sequel?: string;
  /** The shared screens that may watch it, and whether they may follow to the sequel. */
  screens?: Screen[];
  screensFollow?: boolean;
  /** An admin ended it, and its chat with it. */
  closed?: boolean;
  /** Anyone with the link may see its result. */
  shared?: boolean;

  /** With the seed and the moves, all that a replay needs. A lobby has none yet. */
  began?: { version: number; setup: Setup };
  match: Match<State>;
}

/** The player or bot in a seat. */
export interface Occupant {
  /** A bot has none. */
  playerId?: string;
  name: string;
  portrait: Portrait;
  photo?: string;
  adventurer: Adventurer;
  /** The turn at which this seat last moved or was asked something new. Earlier ones are stale. */
  askedAt: number;
  /** A bot plays the seat until its player joins again. */
  left?: boolean;
  /** Their last move was made by the timer. */
  away?: boolean;
  /** In a daily game, for telling the player. What counts at the end is read from the store. */
  dailyTry?: DailyTry;
}

/** A player's first try at the day's seed, the same by a guest, or any later one. */
export type DailyTry = "first" | "guest" | "later";

export interface Screen {
  /** The player who let it in. It watches for only as long as they are seated. */
  playerId: string;
  /** Of its link's secret, and of the one that its code was changed for. */
  hashes: string[];
  /** What follows the join code in its code, until that is used. */
  code?: { signs: string; expiresAt: string };
}

export interface Removed {
  playerId: string;
  name: string;
  /** The seat that a bot took from them, if the game had begun. */
  seat?: Seat;
}

/** This player said this seat's chat from the line with this `seq`, until the seat's next speaker. */
export interface Speaker {
  seq: number;
  seat: Seat;
  playerId: string;
}

/** The chat between two `seq`s is only for the players with these ids. */
export interface PrivateChat {
  after: number;
  until: number;
  readers: string[];
}

export const UNDER_WAY: Status[] = ["lobby", "playing"];

const START: Choice = { id: "start", key: "s", label: "Start the game" };

/** By seat. A move in a party asks for everyone's several times, and a match never changes once it is made. */
const CHOICES = new WeakMap<Match, Choice[][]>();

export const isOver = ({ status }: Session): boolean => !UNDER_WAY.includes(status);

export const isPerson = ({ playerId, left }: Occupant): boolean => playerId !== undefined && !left;

export const isHost = (session: Session, seat: Seat): boolean =>
  session.seats[seat]?.playerId === session.host;

export function peopleIn({ seats }: Session): { seat: Seat; playerId: string }[] {
  return seats.flatMap(({ playerId, left }, seat) =>
    playerId && !left ? [{ seat, playerId }] : [],
  );
}

export const screensOf = ({ screens = [], seats }: Session): Screen[] =>
  screens.filter(({ playerId }) => seats.some((one) => one.playerId === playerId && !one.left));

/** The seat that this player holds, or -1. */
export function findSeat({ seats }: Session, player: { id: string } | undefined): Seat {
  return player ? seats.findIndex(({ playerId }) => playerId === player.id) : -1;
}

export function choicesFor(game: Game, session: Session, seat: Seat): Choice[] {
  if (session.status === "lobby") return isHost(session, seat) ? [startChoice(game, session)] : [];
  if (isOver(session) || session.seats[seat]?.left) return [];
  if (session.size === 1) return choicesOf(game, session.match.state, seat);

  const known = CHOICES.get(session.match) ?? [];
  CHOICES.set(session.match, known);
  return (known[seat] ??= choicesOf(game, session.match.state, seat));
}

/** What a seat with no choices may do while it waits, if there is anything. */
export function meanwhileFor(game: Game, session: Session, seat: Seat): Choice[] | undefined {
  if (!game.meanwhile || session.status !== "playing" || session.seats[seat]?.left)
    return undefined;
  if (choicesFor(game, session, seat).length > 0) return undefined;
  const choices = game.meanwhile(session.match.state, seat);
  return choices.length > 0 ? choices : undefined;
}

export function isAwaited(game: Game, session: Session, seat: Seat): boolean {
  if (session.status === "lobby") return isHost(session, seat);
  return !isOver(session) && game.awaited(session.match.state, seat);
}

export function hidesAwaited(game: Game, { status, match }: Session): boolean {
  return status === "playing" && (game.secrets?.hidesAwaited?.(match.state) ?? false);
}

/** Once a game has ended, a seat with a result of its own has won or lost by that. */
export function statusFor({ status, result }: Session, seat: Seat | null): Status {
  if (!result) return status;
  return seatResult(result, seat).won ? "won" : "lost";
}

/** How many more must join a lobby before its game can start. A game's bots make up its numbers. */
export function playersNeeded({ seats, cast = [] }: Game, session: Session): number {
  const free = cast.filter((bot) => !session.seats.some(({ name }) => sameName(name, bot.name)));
  return Math.max(0, seats.min - session.seats.length - free.length);
}

function startChoice(game: Game, session: Session): Choice {
  const needed = playersNeeded(game, session);
  return needed > 0 ? { ...START, detail: `Needs ${counted(needed, "more player")}` } : START;
}
