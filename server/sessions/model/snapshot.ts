import type { Game, Viewer } from "../../../shared/engine/game.ts";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { StoryEvent } from "../../../shared/protocol/story.ts";
import type { Config } from "../../platform/config.ts";
import { choicesFor, isAwaited, isHost, isPerson, type Session } from "./session.ts";

export interface Sitting {
  config: Config;
  game: Game;
  session: Session;
  /** The ids of the players who are connected to other servers. */
  elsewhere?: string[];
  watchers: Iterable<{ player: { id: string } | undefined }>;
}

/** All that one viewer is ever told of a session's present. */
export function snapshotOf(sitting: Sitting, viewer: Viewer, events: StoryEvent[]): Snapshot {
  const { config, game, session } = sitting;
  const { id, code, status, visibility, options, size, daily, deadline, match, result } = session;
  const seated = viewer !== "spectator";

  return {
    id,
    game: session.game,
    code: seated ? code : undefined,
    invite: seated && config.PUBLIC_URL ? `${config.PUBLIC_URL}/join/${code}` : undefined,
    status,
    visibility,
    options,
    seeded: session.seedChosen,
    daily,
    begun: session.began !== undefined,
    turn: match.turn,
    deadline,
    seat: seated ? viewer : null,
    size,
    seats: session.seats.map((sitter, seat) => ({
      seat,
      name: sitter.name,
      bot: !isPerson(sitter),
      connected: isConnected(sitting, sitter.playerId),
      awaited: isAwaited(game, session, seat),
      host: isHost(session, seat),
      left: sitter.left ?? false,
      muted: session.muted.includes(sitter.playerId ?? ""),
      portrait: sitter.portrait,
      photo: sitter.photo,
      ...(size > 1 && sitter.adventurer),
    })),
    events,
    choices: seated ? choicesFor(game, session, viewer) : [],
    view: session.began ? { ...game.view(match.state, viewer) } : {},
    result,
  };
}

export function isConnected(
  { watchers, elsewhere }: Sitting,
  playerId: string | undefined,
): boolean {
  if (playerId === undefined) return false;
  for (const { player } of watchers) if (player?.id === playerId) return true;
  return elsewhere?.includes(playerId) ?? false;
}
