import type { ProblemCode } from "../../shared/protocol/problem.ts";

const NOT_UNDERSTOOD = "The server could not make sense of that. Reload, and try again.";
const NOT_OFFERED = "That is not one of your choices now.";

/** The `say` of each problem whose `detail` is worded for a programmer, unless it brings one of its own. */
export const PLAYER_WORDS: Partial<Record<string, string>> = {
  malformed_json: NOT_UNDERSTOOD,
  invalid_request: NOT_UNDERSTOOD,
  not_a_socket: NOT_UNDERSTOOD,
  no_hello: "The connection was too slow to open. Reload, and try again.",
  late_hello: NOT_UNDERSTOOD,
  key_reused: NOT_UNDERSTOOD,
  unknown_route: "There is nothing at that address.",
  missing_choice: NOT_OFFERED,
  unknown_choice: NOT_OFFERED,
  no_token: "Log in or start a game first.",
  bad_token: "You have been logged out. Log in again to go on.",
  unknown_session: "There is no such game, or it is private and you have no seat in it.",
  unknown_seat: "Nobody is in that seat any more.",
  stale_turn: "The game moved on before that arrived. Look again, then choose.",
  stale_target:
    "Someone else is being addressed now, so that was not sent. If it suits them too, send it again.",
  newer_rules: "This game needs a newer server. Ask whoever runs this one to upgrade it.",
  store_unavailable: "The server cannot save just now. Try again in a moment.",
} satisfies Partial<Record<ProblemCode, string>>;
