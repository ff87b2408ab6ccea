import type { SharedResult } from "../../shared/protocol/history.ts";
import type {
  Join,
  LobbyChange,
  NewScreen,
  PartyCard,
  ScreenPass,
  SeatOrder,
} from "../../shared/protocol/party.ts";
import type { SessionReport } from "../../shared/protocol/report.ts";
import type { Action, NewSessionInput, SessionsQuery } from "../../shared/protocol/requests.ts";
import type {
  EventPage,
  GameCard,
  Replay,
  SessionPage,
  Snapshot,
  Welcome,
} from "../../shared/protocol/session.ts";
import { readCode } from "../../shared/text/code.ts";
import { path, withQuery, type Http } from "./http.ts";

export type SessionFilter = Partial<SessionsQuery>;

/** A request that is sent again with the same `key` gets the first answer, and is not carried out twice. */
interface Retry {
  key?: string;
}

export interface SessionCalls {
  /** The games that this server runs. */
  games: () => Promise<{ games: GameCard[] }>;
  /** Starts a game, or with more than one seat opens a lobby, whose host then plays the choice `start`. */
  create: (request?: NewSessionInput, options?: Retry) => Promise<Welcome>;
  /** Takes a seat by a party's code, or takes back a seat that was left. */
  join: (request: Join) => Promise<Welcome>;
  /** What a code leads to. It takes no seat, and is refused whenever joining would be. */
  party: (code: string) => Promise<PartyCard>;
  /** The session as this player sees it now. */
  session: (id: string) => Promise<Snapshot>;
  /** This player's sessions, which are none if there is no player yet. `open` and `live` list public ones. */
  sessions: (filter?: SessionFilter) => Promise<SessionPage>;
  /** Plays a move. If it is sent again with the same `key`, it gets the first answer and is not played twice. */
  act: (id: string, action: Action, options?: Retry) => Promise<Snapshot>;
  /** One page of the story, oldest first. `after` is the last `seq` that you have. */
  events: (id: string, page?: { after?: number; limit?: number }) => Promise<EventPage>;
  /** The seed and moves of a game that has ended. */
  replay: (id: string) => Promise<Replay>;
  /** After a game has ended, opens or joins the next one for the same party. */
  rematch: (id: string, options?: { screens?: boolean; chapter?: string }) => Promise<Snapshot>;
  /** Gives a link and a code with which a television can watch this game. */
  addScreen: (id: string) => Promise<NewScreen>;
  endScreens: (id: string) => Promise<void>;
  /** For the television: changes such a code for a token. */
  openScreen: (code: string) => Promise<ScreenPass>;
  chat: (id: string, text: string, options?: Retry) => Promise<Snapshot>;
  /** For the host: removes or mutes a seat, or makes it the host. */
  manageSeat: (id: string, order: SeatOrder) => Promise<Snapshot>;
  /** For the host: lets one of the snapshot's `removed` join again. */
  readmit: (id: string, name: string) => Promise<Snapshot>;
  /** For the host: changes a lobby's options or visibility. */
  changeLobby: (id: string, change: LobbyChange) => Promise<Snapshot>;
  /** Invites a player who is looking for a party. */
  invite: (id: string, playerId: string) => Promise<void>;
  /** Asks the admins to look at a line of chat, or at the name in a seat. */
  report: (id: string, report: SessionReport) => Promise<void>;
  /** Gives up a solo game, or leaves a seat in a party to a bot. */
  leave: (id: string) => Promise<void>;
  /** Lets anyone read this game's result. */
  share: (id: string) => Promise<SharedResult>;
  sharedResult: (id: string) => Promise<SharedResult>;
}

export function sessionCalls({ request, requestSeat, tokens }: Http): SessionCalls {
  return {
    games: () => request("GET", "/games"),
    create: (wanted = {}, retry) => requestSeat("/sessions", wanted, headersOf(retry)),
    join: (wanted) => requestSeat("/sessions/join", wanted),
    party: (code) => request("GET", path`/parties/${readCode(code)}`),
    session: (id) => request("GET", path`/sessions/${id}`),
    async sessions(filter = {}) {
      if (!tokens.get() && !filter.open && !filter.live) return { sessions: [], more: false };
      return request("GET", withQuery("/sessions", filter));
    },
    act: (id, action, retry) =>
      request("POST", path`/sessions/${id}/action`, action, headersOf(retry)),
    events: (id, page = {}) => request("GET", withQuery(path`/sessions/${id}/events`, page)),
    replay: (id) => request("GET", path`/sessions/${id}/replay`),
    rematch: (id, options) => request("POST", path`/sessions/${id}/again`, options),
    addScreen: (id) => request("POST", path`/sessions/${id}/screens`),
    endScreens: (id) => request("DELETE", path`/sessions/${id}/screens`),
    openScreen: (code) => request("POST", "/screens", { code }),
    chat: (id, text, retry) =>
      request("POST", path`/sessions/${id}/chat`, { text }, headersOf(retry)),
    manageSeat: (id, order) => request("POST", path`/sessions/${id}/party`, order),
    readmit: (id, name) => request("POST", path`/sessions/${id}/readmit`, { name }),
    changeLobby: (id, change) => request("PATCH", path`/sessions/${id}`, change),
    invite: (id, player) => request("POST", path`/sessions/${id}/invite`, { player }),
    report: (id, report) => request("POST", path`/sessions/${id}/report`, report),
    leave: (id) => request("DELETE", path`/sessions/${id}`),
    share: (id) => request("POST", path`/sessions/${id}/share`),
    sharedResult: (id) => request("GET", path`/sessions/${id}/result`),
  };
}

const headersOf = ({ key }: Retry = {}): Record<string, string> =>
  key === undefined ? {} : { "idempotency-key": key };
