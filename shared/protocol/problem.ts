import { z } from "zod";
import { Choice } from "./story.ts";

/** The platform's error codes, and what each means. A game's routes may add their own. */
export const PROBLEM_CODES = {
  malformed_json: "The body or message is not JSON in UTF-8",
  invalid_request: "A field, query or header is missing or wrong",
  missing_choice: "The action names no choice",
  bad_input: "The choice needs other text, or another amount",
  not_a_socket: "This route is a WebSocket",
  no_hello: "A socket's first message must be a hello",
  late_hello: "The stream has already begun",
  no_token: "This needs a token",
  bad_token: "The token is unknown, or has ended",
  bad_login: "The name and password, or the code, are wrong",
  bad_password: "The present password is missing or wrong",
  not_seated: "You have no seat in this game",
  screen_only: "A screen's token can only watch its own game",
  too_many_screens: "The game has as many screens as it may",
  not_host: "Only the host can do that",
  not_admin: "Only an admin can do that",
  signup_closed: "Only an admin can make a player here",
  bad_signup_code: "A new player needs the server's sign-up code",
  bad_setup_key: "The link for the first admin is wrong, used or old",
  banned: "An admin has banned this player",
  locked: "An admin has fixed this player's name and portrait",
  chat_off: "Chat is turned off on this server, or in this game",
  portraits_off: "Uploads of portraits are turned off on this server",
  not_reported: "A private game's chat stays private until one of its players reports it",
  bad_admin_change: "That cannot be done to an admin, or to yourself",
  too_many_reports: "You have as many reports waiting as one player may",
  unknown_line: "There is no such line of chat",
  not_looking: "That player is not open to invitations",
  kicked: "The host has removed you",
  muted: "The host has muted you",
  daily_secret: "A daily game stays secret until its day is over",
  unknown_route: "There is no such route",
  unknown_game: "There is no such game on this server",
  unknown_chapter: "The game has no such chapter",
  unknown_session: "There is no such session, or it is private",
  unknown_code: "No party has that code",
  unknown_seat: "Nobody is in that seat",
  unknown_player: "There is no such player",
  unknown_portrait: "That player has uploaded no portrait",
  unknown_choice: "That choice is not offered now",
  never_started: "The party broke up in the lobby",
  stale_turn: "The game has moved on since the turn that you sent",
  stale_target: "The creature that the action was meant for is not the one addressed now",
  not_your_turn: "You have nothing to choose now",
  too_few_players: "The game needs more players before it can start",
  session_over: "The game has ended",
  session_not_over: "The game has not ended",
  session_full: "The party has no free seat",
  session_started: "The game has already started",
  storage_full: "Your games fill all the room that one player has",
  name_taken: "A player with a password has that name",
  newer_rules: "The game was saved under newer rules than the server has",
  game_not_loaded: "It needs a game that the server is not running now",
  key_reused: "That idempotency key was used for another action",
  bad_seat: "That order cannot be given for that seat",
  bad_traits: "Traits can only be rearranged",
  bad_image: "The file is not an image that can be used",
  too_big: "The request is over a limit",
  too_slow: "The request took too long to arrive",
  rate_limited: "Too many requests: wait for `retryAfter`",
  server_busy: "The server has all the sockets or uploads that it can take: wait for `retryAfter`",
  workshop_busy: "Too many files are being checked: send it again",
  store_unavailable: "The database cannot be used just now: send it again",
  internal_error: "A bug on the server. Nothing was changed",
} as const;

export type ProblemCode = keyof typeof PROBLEM_CODES;

/** Something wrong at one place in an uploaded file. */
export const FileProblem = z
  .object({
    line: z.int(),
    column: z.int().optional(),
    severity: z.enum(["error", "warning"]).optional(),
    message: z.string(),
  })
  .meta({ title: "FileProblem" });
export type FileProblem = z.infer<typeof FileProblem>;

export const ProblemBody = z
  .object({
    status: z.int(),
    code: z.string().meta({ title: "ProblemCode" }),
    title: z.string(),
    detail: z.string().describe("What was wrong and what to do."),
    say: z
      .string()
      .optional()
      .describe("What to show a player, where `detail` is worded for a programmer."),
    choices: z.array(Choice).optional().describe("What can be chosen instead."),
    problems: z.array(FileProblem).optional().describe("What is wrong with an uploaded file."),
    retryAfter: z.int().optional().describe("Seconds to wait before trying again."),
  })
  .meta({ title: "Problem" });
export type ProblemBody = z.infer<typeof ProblemBody>;
