import type {
  AdminLog,
  ChatLines,
  LoginCodes,
  ManagedPlayer,
  ManagedPlayers,
  ManagedSessions,
  ManagedSessionsQuery,
  OpenReports,
  PlayerChange,
  PlayersQuery,
} from "../../shared/protocol/admin.ts";
import type { Transfer } from "../../shared/protocol/player.ts";
import type { Paging } from "../../shared/protocol/requests.ts";
import { path, withQuery, type Http } from "./http.ts";

export interface AdminClient {
  /** All the players, guests included, the newest first. */
  players: (query?: Partial<PlayersQuery>) => Promise<ManagedPlayers>;
  /** Makes a guest for each name, each with a login code. Their names are locked unless you say not. */
  addPlayers: (names: string[], options?: { locked?: boolean }) => Promise<LoginCodes>;
  /** Renames, locks or bans a player, clears their portrait, or makes them an admin. */
  changePlayer: (id: string, change: PlayerChange) => Promise<ManagedPlayer>;
  loginCode: (id: string) => Promise<Transfer>;
  resetPassword: (id: string) => Promise<{ password: string }>;

  /** The games in play. */
  sessions: (query?: Partial<ManagedSessionsQuery>) => Promise<ManagedSessions>;
  closeSession: (id: string) => Promise<void>;
  /** The chat of a public or reported game, the latest first. */
  chat: (id: string, page?: Partial<Paging>) => Promise<ChatLines>;
  removeLine: (id: string, seq: number) => Promise<void>;

  reports: (page?: Partial<Paging>) => Promise<OpenReports>;
  closeReport: (id: string) => Promise<void>;
  /** What admins have done, the latest first. */
  log: (page?: Partial<Paging>) => Promise<AdminLog>;
}

/** The admins' routes, called as this client's player. */
export function adminClient({ request }: Pick<Http, "request">): AdminClient {
  return {
    players: (query = {}) => request("GET", withQuery("/admin/players", query)),
    addPlayers: (names, options) => request("POST", "/admin/players", { names, ...options }),
    changePlayer: (id, change) => request("PATCH", path`/admin/players/${id}`, change),
    loginCode: (id) => request("POST", path`/admin/players/${id}/code`),
    resetPassword: (id) => request("POST", path`/admin/players/${id}/password`),

    sessions: (query = {}) => request("GET", withQuery("/admin/sessions", query)),
    closeSession: (id) => request("DELETE", path`/admin/sessions/${id}`),
    chat: (id, page = {}) => request("GET", withQuery(path`/admin/sessions/${id}/chat`, page)),
    removeLine: (id, seq) => request("DELETE", path`/admin/sessions/${id}/chat/${seq}`),

    reports: (page = {}) => request("GET", withQuery("/admin/reports", page)),
    closeReport: (id) => request("DELETE", path`/admin/reports/${id}`),
    log: (page = {}) => request("GET", withQuery("/admin/log", page)),
  };
}
