import type { Game, Viewer } from "../../shared/engine/game.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import type { StoryEvent } from "../../shared/protocol/story.ts";
import { choicesFor, isAwaited, type Session } from "./session.ts";

export interface Sitting {
  game: Game;
  session: Session;
  watchers: Iterable<{ player: { id: string } | undefined }>;
}

/** All that one viewer is ever told of a session's present. */
export function snapshotOf(sitting: Sitting, viewer: Viewer, events: StoryEvent[]): Snapshot {
  const { game, session } = sitting;
  const { state, turn } = session.match;
  const seated = viewer !== "spectator";
  const connected = new Set(Array.from(sitting.watchers, ({ player }) => player?.id));

  return {
    id: session.id,
    game: session.game,
    code: seated ? session.code : undefined,
    status: session.status,
    visibility: session.visibility,
    daily: session.daily,
    turn,
    seat: seated ? viewer : null,
    seats: session.seats.map(({ name, playerId }, seat) => ({
      seat,
      name,
      bot: false,
      connected: connected.has(playerId),
      awaited: isAwaited(game, session, seat),
    })),
    events,
    choices: seated ? choicesFor(game, session, viewer) : [],
    view: { ...game.view(state, viewer) },
    result: session.result,
  };
}
