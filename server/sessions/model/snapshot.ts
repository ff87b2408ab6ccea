import type { Game, Seat, Viewer } from "../../../shared/engine/game.ts";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { StoryEvent } from "../../../shared/protocol/story.ts";
import type { Config } from "../../platform/config.ts";
import { isBarred } from "./access.ts";
import { admits, stillToCome } from "./admission.ts";
import { unrankedFor } from "./ranking.ts";
import { withNewNames } from "./renames.ts";
import {
  choicesFor,
  hidesAwaited,
  isAwaited,
  isHost,
  isOver,
  isPerson,
  meanwhileFor,
  screensOf,
  statusFor,
  type Session,
} from "./session.ts";

export interface SnapshotSource {
  config: Config;
  game: Game;
  session: Session;
  /** The ids of the players who are connected to other servers. */
  elsewhere?: string[];
  watchers: Iterable<{ player: { id: string } | undefined }>;
}

/** All that one viewer is ever told of a session's present. `player` matters only for a spectator. */
export function snapshotOf(
  source: SnapshotSource,
  viewer: Viewer,
  events: StoryEvent[],
  player?: { id: string },
): Snapshot {
  const snapshot = frameOf(source, viewer, player);
  snapshot.events = events;
  snapshot.view = viewOf(source, viewer);
  return snapshot;
}

export const viewOf = ({ game, session }: SnapshotSource, viewer: Viewer): Snapshot["view"] =>
  session.began ? withNewNames(session, { ...game.view(session.match.state, viewer) }) : {};

/** A snapshot whose events and view are left empty. */
export function frameOf(source: SnapshotSource, viewer: Viewer, player?: { id: string }): Snapshot {
  const { config, game, session } = source;
  const { id, code, visibility, options, size, daily, deadline, clock, match, result } = session;
  const seated = viewer !== "spectator";
  const hidden = hidesAwaited(game, session);

  return {
    id,
    game: session.game,
    code: seated ? code : undefined,
    invite: seated ? inviteTo(source) : undefined,
    openCode: !seated && visibility === "public" && admits(session, player) ? code : undefined,
    barred: (!seated && isBarred(session, player)) || undefined,
    removed: seated ? removedFor(session, viewer) : undefined,
    expected: seated ? expectedIn(session) : undefined,
    removedLines: session.removedLines,
    renames: session.renamed?.length,
    screens: (seated && session.screens && screensOf(session).length) || undefined,
    chatOff: (size > 1 && config.CHAT === "off") || session.closed || undefined,
    status: statusFor(session, seated ? viewer : null),
    visibility,
    options,
    seeded: session.seedChosen,
    daily,
    unranked: unrankedFor(session, viewer),
    begun: session.began !== undefined,
    turn: match.turn,
    deadline,
    clock: clock && { label: clock.label, endsAt: clock.endsAt },
    awaitedHidden: hidden || undefined,
    seat: seated ? viewer : null,
    size,
    seats: session.seats.map((occupant, seat) => ({
      seat,
      name: occupant.name,
      bot: !isPerson(occupant),
      connected: isConnected(source, occupant.playerId),
      awaited: (!hidden || seat === viewer) && isAwaited(game, session, seat),
      host: isHost(session, seat),
      left: occupant.left ?? false,
      muted: session.muted.includes(occupant.playerId ?? ""),
      portrait: occupant.portrait,
      photo: occupant.photo,
      traits: size > 1 ? occupant.adventurer.traits : undefined,
      quirks: size > 1 ? occupant.adventurer.quirks : undefined,
    })),
    events: [],
    choices: seated ? withNewNames(session, choicesFor(game, session, viewer)) : [],
    meanwhile: seated ? withNewNames(session, meanwhileFor(game, session, viewer)) : undefined,
    view: {},
    result: withNewNames(session, result),
  };
}

/** What a screen is told beyond what any spectator is. */
export function screenFields(source: SnapshotSource): Partial<Snapshot> {
  const { code, sequel, screensFollow } = source.session;
  const screen = { title: source.game.title, next: screensFollow ? sequel : undefined };
  return { code, invite: inviteTo(source), screen };
}

const inviteTo = ({ config, session }: SnapshotSource): string | undefined =>
  config.PUBLIC_URL ? `${config.PUBLIC_URL}/join/${session.code}` : undefined;

/** Whether this spectator's snapshot may differ from a stranger's. */
export const isKnownTo = ({ barred, expected }: Session, player: { id: string } | undefined) =>
  player !== undefined && (barred.includes(player.id) || expected.includes(player.id));

function removedFor(session: Session, seat: Seat): string[] | undefined {
  if (!session.removed?.length || !isHost(session, seat) || isOver(session)) return undefined;
  return session.removed.map(({ name }) => name);
}

function expectedIn(session: Session): string[] | undefined {
  if (session.status !== "lobby") return undefined;
  const names = stillToCome(session).flatMap((id) => session.expectedNames?.[id] ?? []);
  return names.length > 0 ? names : undefined;
}

export function isConnected(
  { watchers, elsewhere }: SnapshotSource,
  playerId: string | undefined,
): boolean {
  if (playerId === undefined) return false;
  for (const { player } of watchers) if (player?.id === playerId) return true;
  return elsewhere?.includes(playerId) ?? false;
}
