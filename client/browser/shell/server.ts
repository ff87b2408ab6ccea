import { createClient, type NewSessionInput, type Welcome } from "../../api/index.ts";
import { defaultSeats } from "../../common/sessions.ts";
import { retryKey } from "./action.ts";
import { pageTokens } from "./identity.ts";
import { pageFetch } from "./network.ts";
import { go } from "./router.ts";

export const client = createClient(location.origin, { tokens: pageTokens, fetch: pageFetch });

/** Call it before taking a seat: the server knows a repeated request only from a caller who has a token. */
export async function ensureToken(guestName?: string): Promise<void> {
  if (!client.tokens.get()) await client.ensurePlayer(guestName);
}

/** Creates a session. If the request does not say how many seats, it gets the game's usual number. */
export async function createSession(request: NewSessionInput): Promise<Welcome> {
  const wanted = { ...request, seats: request.seats ?? (await usualSeats(request.game)) };
  await ensureToken(request.name);
  return retryKey(wanted, (key) => client.create(wanted, { key }));
}

async function usualSeats(gameId: string | undefined): Promise<number | undefined> {
  const game = (await client.games()).games.find(({ id }) => id === gameId);
  return game && defaultSeats(game);
}

/** Opens a new game, and goes to its page. */
export async function startGame(request: NewSessionInput): Promise<void> {
  go(`/play/${(await createSession(request)).id}`);
}
