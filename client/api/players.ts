import type { Login, ProfileChange } from "../../shared/protocol/account.ts";
import type {
  History,
  Invites,
  Leaderboard,
  PlayerRecord,
  Seekers,
} from "../../shared/protocol/history.ts";
import type { Profile, SignedIn, Transfer } from "../../shared/protocol/player.ts";
import { path, type Http } from "./http.ts";

export function playerCalls({ call, pocket }: Http) {
  const signIn = async (route: string, body: object) =>
    pocket.keep((await call<SignedIn>("POST", route, body)).token);
  const signOut = () => pocket.keep(undefined);

  return {
    enrol: (name: string) => signIn("/players", { name }),
    logIn: (login: Login) => signIn("/login", login),
    logOut: () => call("POST", "/logout").then(signOut),
    transfer: () => call<Transfer>("POST", "/me/transfer"),

    me: () => call<Profile>("GET", "/me"),
    changeMe: (change: ProfileChange) => call<Profile>("PATCH", "/me", change),
    uploadPortrait: (file: Blob) => call<Profile>("PUT", "/me/portrait", file),
    history: () => call<History>("GET", "/me/history"),
    exportMe: () => call("GET", "/me/export"),
    deleteMe: () => call("DELETE", "/me").then(signOut),
    invites: () => call<Invites>("GET", "/me/invites"),
    decline: (session: string) => call("DELETE", path`/me/invites/${session}`),

    player: (id: string) => call<Profile>("GET", path`/players/${id}`),
    record: (id: string) => call<PlayerRecord>("GET", path`/players/${id}/record`),
    seekers: (trait: string, min: number) =>
      call<Seekers>("GET", path`/players?trait=${trait}&min=${min}`),
    board: (game: string, daily: boolean) =>
      call<Leaderboard>("GET", path`/leaderboards/${game}?daily=${daily}&limit=10`),
  };
}
