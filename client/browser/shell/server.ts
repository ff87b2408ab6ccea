import type { NewSessionInput } from "../../../shared/protocol/requests.ts";
import { createApi, Refused } from "../../api/api.ts";
import { go } from "./router.ts";
import { recall, remember } from "./storage.ts";

export const api = createApi(location.origin, {
  token: () => recall("token"),
  keep: (token) => remember("token", token),
});

/** Opens a new game, and goes to its page. */
export async function startGame(request: NewSessionInput): Promise<void> {
  go(`/play/${(await api.open(request)).id}`);
}

/** What to tell the visitor about a call that failed. */
export function excuse(error: unknown): string {
  if (error instanceof Refused && error.code !== "unreachable") return error.message;
  return "We knocked, and nobody came. Check your connection, then try again.";
}
