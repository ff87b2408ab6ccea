import { createClient, Refused, type NewSessionInput, type Welcome } from "../../api/index.ts";
import { defaultSeats } from "../../common/sessions.ts";
import { go } from "./router.ts";
import { recall, remember } from "./storage.ts";

export const client = createClient(location.origin, {
  tokens: { get: () => recall("token"), set: (token) => remember("token", token) },
});

/** Creates a session. If the request does not say how many seats, it gets the game's usual number. */
export async function createSession(request: NewSessionInput): Promise<Welcome> {
  if (request.seats) return client.create(request);
  const game = (await client.games()).games.find(({ id }) => id === request.game);
  return client.create({ ...request, seats: game && defaultSeats(game) });
}

/** Opens a new game, and goes to its page. */
export async function startGame(request: NewSessionInput): Promise<void> {
  go(`/play/${(await createSession(request)).id}`);
}

/** What to tell the visitor about a call that failed. */
export function errorText(error: unknown): string {
  if (error instanceof Refused && error.code !== "unreachable") return error.message;
  return "We knocked, and nobody came. Check your connection, then try again.";
}
