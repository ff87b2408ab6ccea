import type { SharedResult } from "../../shared/protocol/history.ts";
import type { Join, LobbyChange, SeatOrder } from "../../shared/protocol/party.ts";
import type { NewSessionInput } from "../../shared/protocol/requests.ts";
import type {
  GameCard,
  SessionCard,
  SessionPage,
  Snapshot,
} from "../../shared/protocol/session.ts";
import { path, type Http } from "./http.ts";

const LISTS = {
  unfinished: { query: "over=false&limit=100", own: true },
  finished: { query: "over=true", own: true },
  open: { query: "open=true", own: false },
  live: { query: "live=true", own: false },
};

export function sessionCalls({ call, arrive, pocket }: Http) {
  return {
    games: () => call<{ games: GameCard[] }>("GET", "/games"),
    open: (request: NewSessionInput) => arrive("/sessions", request),
    join: (request: Join) => arrive("/sessions/join", request),
    look: (id: string) => call<Snapshot>("GET", path`/sessions/${id}`),
    again: (id: string) => call<Snapshot>("POST", path`/sessions/${id}/again`),
    chat: (id: string, text: string) =>
      call<Snapshot>("POST", path`/sessions/${id}/chat`, { text }),
    order: (id: string, order: SeatOrder) =>
      call<Snapshot>("POST", path`/sessions/${id}/party`, order),
    changeLobby: (id: string, change: LobbyChange) =>
      call<Snapshot>("PATCH", path`/sessions/${id}`, change),
    invite: (id: string, player: string) => call("POST", path`/sessions/${id}/invite`, { player }),
    leave: (id: string) => call("DELETE", path`/sessions/${id}`),
    share: (id: string) => call<SharedResult>("POST", path`/sessions/${id}/share`),
    result: (id: string) => call<SharedResult>("GET", path`/sessions/${id}/result`),

    /** A list that needs a token is empty for a visitor who has none yet. */
    async sessions(this: void, which: keyof typeof LISTS): Promise<SessionCard[]> {
      const { query, own } = LISTS[which];
      if (own && !pocket.token()) return [];
      return (await call<SessionPage>("GET", `/sessions?${query}`)).sessions;
    },
  };
}
