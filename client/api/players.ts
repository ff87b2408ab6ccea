import type { Deletion, Login, ProfileChange } from "../../shared/protocol/account.ts";
import type { AdminSetup } from "../../shared/protocol/admin.ts";
import type {
  BoardQuery,
  DailyStanding,
  History,
  Invites,
  Leaderboard,
  PlayerRecord,
  RunPage,
  Seekers,
  SeekersQuery,
} from "../../shared/protocol/history.ts";
import type { Profile, SignedIn, Transfer } from "../../shared/protocol/player.ts";
import type { Paging } from "../../shared/protocol/requests.ts";
import type { ServerRules } from "../../shared/protocol/server.ts";
import { forgetBadToken, path, withQuery, type Http } from "./http.ts";

export interface PlayerCalls {
  /** How players sign up here, and whether chat and uploads are on. */
  serverRules: () => Promise<ServerRules>;
  /** Becomes the first admin, by the key in the link that the server prints. */
  becomeFirstAdmin: (setup: AdminSetup) => Promise<SignedIn>;
  /** Becomes a new player, who is a guest until they have a password. Some servers need a `signupCode`. */
  signUp: (name: string, password?: string, signupCode?: string) => Promise<SignedIn>;
  /** Becomes a player by their name and password, or by a code from `transferCode`. */
  logIn: (login: Login) => Promise<SignedIn>;
  logOut: () => Promise<void>;
  /** Gets a code that logs this player in once, on another device. */
  transferCode: () => Promise<Transfer>;
  /** Stops that code from working, if it has not been used. */
  withdrawTransferCode: () => Promise<void>;

  /** This player, or `undefined` if there is none yet. A token that the server does not know is forgotten. */
  me: () => Promise<Profile | undefined>;
  /** This player, who is first signed up as a guest if there is none yet. */
  ensurePlayer: (guestName?: string) => Promise<Profile>;
  changeMe: (change: ProfileChange) => Promise<Profile>;
  uploadPortrait: (image: Blob) => Promise<Profile>;
  /** This player's finished games and totals. */
  history: () => Promise<History>;
  /** One page of this player's finished games, newest first. */
  runs: (page?: Partial<Paging>) => Promise<RunPage>;
  /** Whether this player has a try at today's daily game to resume, and whether it will count. */
  dailyStanding: (game: string) => Promise<DailyStanding>;
  /** Everything that the server holds about this player. */
  exportMe: () => Promise<Record<string, unknown>>;
  /** Deletes this player for good. With a password, it does so only if that is theirs. */
  deleteMe: (proof?: Deletion) => Promise<void>;
  /** The lobbies that this player has been invited to. */
  invites: (page?: Partial<Paging>) => Promise<Invites>;
  declineInvite: (sessionId: string) => Promise<void>;

  /** Any player's public profile. */
  player: (id: string) => Promise<Profile>;
  /** Asks the admins to look at a player's name or portrait. */
  reportPlayer: (id: string, reason?: string) => Promise<void>;
  /** Any player's totals for each game. */
  record: (id: string) => Promise<PlayerRecord>;
  /** Players who are looking for a party, with the highest in `trait` first. */
  findPlayers: (query?: Partial<Omit<SeekersQuery, "looking">>) => Promise<Seekers>;
  leaderboard: (game: string, query?: Partial<BoardQuery>) => Promise<Leaderboard>;
}

export const GUEST_NAME = "Wanderer";

export function playerCalls({ request, tokens }: Http): PlayerCalls {
  async function signIn(route: string, body: object): Promise<SignedIn> {
    const player = await request<SignedIn>("POST", route, body);
    tokens.set(player.token);
    return player;
  }

  async function me(): Promise<Profile | undefined> {
    if (!tokens.get()) return undefined;
    return request<Profile>("GET", "/me").catch((error: unknown) => forgetBadToken(error, tokens));
  }

  /** Calls that overlap share one sign-up, or each would make a guest of its own. */
  let ensuring: Promise<Profile> | undefined;
  function ensurePlayer(name = GUEST_NAME): Promise<Profile> {
    ensuring ??= me()
      .then((known) => known ?? signIn("/players", { name }))
      .finally(() => (ensuring = undefined));
    return ensuring;
  }

  const signOut = () => tokens.set(undefined);

  return {
    serverRules: () => request("GET", "/server"),
    becomeFirstAdmin: (setup) => signIn("/setup", setup),
    signUp: (name, password, signupCode) => signIn("/players", { name, password, signupCode }),
    logIn: (login) => signIn("/login", login),
    logOut: () => request("POST", "/logout").then(signOut),
    transferCode: () => request("POST", "/me/transfer"),
    withdrawTransferCode: () => request("DELETE", "/me/transfer"),

    me,
    ensurePlayer,
    changeMe: (change) => request("PATCH", "/me", change),
    uploadPortrait: (image) => request("PUT", "/me/portrait", image),
    history: () => request("GET", "/me/history"),
    runs: (page = {}) => request("GET", withQuery("/me/runs", page)),
    dailyStanding: (game) => request("GET", path`/daily/${game}`),
    exportMe: () => request("GET", "/me/export"),
    deleteMe: (proof) => request("DELETE", "/me", proof).then(signOut),
    invites: (page = {}) => request("GET", withQuery("/me/invites", page)),
    declineInvite: (sessionId) => request("DELETE", path`/me/invites/${sessionId}`),

    player: (id) => request("GET", path`/players/${id}`),
    reportPlayer: (id, reason) => request("POST", path`/players/${id}/report`, { reason }),
    record: (id) => request("GET", path`/players/${id}/record`),
    findPlayers: (query = {}) => request("GET", withQuery("/players", query)),
    leaderboard: (game, query = {}) =>
      request("GET", withQuery(path`/leaderboards/${game}`, query)),
  };
}
