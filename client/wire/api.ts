import type { Login, ProfileChange } from "../../shared/protocol/account.ts";
import type { Dungeons } from "../../shared/protocol/dungeons.ts";
import type { Join, LobbyChange, SeatOrder } from "../../shared/protocol/party.ts";
import type { Profile, SignedIn, Transfer } from "../../shared/protocol/player.ts";
import type { ProblemBody } from "../../shared/protocol/problem.ts";
import type { NewSessionInput } from "../../shared/protocol/requests.ts";
import type {
  GameCard,
  SessionCard,
  SessionPage,
  Snapshot,
  Welcome,
} from "../../shared/protocol/session.ts";

/** Where a client keeps its player's token. */
export interface Pocket {
  token(): string | undefined;
  keep(token: string | undefined): void;
}

/** The server said no, or could not be asked. The message is fit to show to a player. */
export class Refused extends Error {
  readonly code: string;

  constructor({ code, detail }: Pick<ProblemBody, "code" | "detail">) {
    super(detail);
    this.code = code;
  }
}

export type Api = ReturnType<typeof createApi>;

const PATIENCE_MS = 15_000;

const LISTS = {
  unfinished: { query: "over=false&limit=100", own: true },
  finished: { query: "over=true", own: true },
  open: { query: "open=true", own: false },
  live: { query: "live=true", own: false },
};

/** The HTTP routes that the clients use. */
export function createApi(server: string, pocket: Pocket) {
  let clockError = 0;

  async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const token = pocket.token();
    const response = await fetch(server + path, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => undefined);
    if (!response)
      throw new Refused({ code: "unreachable", detail: `Nobody answers at ${server}.` });

    // The Date header is only good to a second, so a clock that is nearly right is left alone.
    const gap = Date.parse(response.headers.get("date") ?? "") - Date.now();
    clockError = Math.abs(gap) > 3000 ? gap : 0;
    if (response.status === 204) return undefined as Answer;

    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer as Answer;
    if (isProblem(answer)) throw new Refused(answer);
    const detail = `${server} answered with HTTP ${response.status}, and not as Guildhall would.`;
    throw new Refused({ code: "unreachable", detail });
  }

  /** For the routes that make a guest. A token that the server has forgotten is replaced. */
  async function arrive(path: string, body: object): Promise<Welcome> {
    try {
      const welcome = await call<Welcome>("POST", path, body);
      if (welcome.token) pocket.keep(welcome.token);
      return welcome;
    } catch (error) {
      if (!(error instanceof Refused && error.code === "bad_token")) throw error;
      pocket.keep(undefined);
      return arrive(path, body);
    }
  }

  async function signIn(path: string, body: object): Promise<void> {
    pocket.keep((await call<SignedIn>("POST", path, body)).token);
  }

  return {
    server,
    pocket,
    games: () => call<{ games: GameCard[] }>("GET", "/games"),
    dungeons: () => call<Dungeons>("GET", "/dungeons"),
    /** The time by the server's clock. */
    now: (): number => Date.now() + clockError,

    join: (request: Join) => arrive("/sessions/join", request),
    again: (id: string) => call<Snapshot>("POST", `${session(id)}/again`),
    chat: (id: string, text: string) => call<Snapshot>("POST", `${session(id)}/chat`, { text }),
    order: (id: string, order: SeatOrder) => call<Snapshot>("POST", `${session(id)}/party`, order),
    changeLobby: (id: string, change: LobbyChange) => call<Snapshot>("PATCH", session(id), change),
    open: (request: NewSessionInput) => arrive("/sessions", request),
    /** A list that needs a token is empty for a visitor who has none yet. */
    async sessions(which: keyof typeof LISTS): Promise<SessionCard[]> {
      const { query, own } = LISTS[which];
      if (own && !pocket.token()) return [];
      return (await call<SessionPage>("GET", `/sessions?${query}`)).sessions;
    },
    leave: (id: string) => call<undefined>("DELETE", session(id)),

    me: () => call<Profile>("GET", "/me"),
    changeMe: (change: ProfileChange) => call<Profile>("PATCH", "/me", change),
    transfer: () => call<Transfer>("POST", "/me/transfer"),
    enrol: (name: string) => signIn("/players", { name }),
    logIn: (login: Login) => signIn("/login", login),
    logOut: () => call("POST", "/logout").then(() => pocket.keep(undefined)),
  };
}

const session = (id: string): string => `/sessions/${encodeURIComponent(id)}`;

function isProblem(answer: unknown): answer is ProblemBody {
  return typeof answer === "object" && answer !== null && "code" in answer && "detail" in answer;
}
