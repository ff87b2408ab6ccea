// `guildhall/client`: a typed client for a Guildhall server, for Node and browsers.
export { adminClient, type AdminClient } from "./admin.ts";
export { createClient, type Client, type ClientOptions } from "./client.ts";
export { path, withQuery, type Fetch, type Method } from "./http.ts";
export { Refused, type RefusalCode } from "./refused.ts";
export type { SessionFilter } from "./sessions.ts";
export type { Stream, StreamListener } from "./stream.ts";
export { memoryTokens, type TokenStore } from "./tokens.ts";

export { applyPatch, type Patch } from "../../shared/protocol/patch.ts";
export { seatResult } from "../../shared/protocol/seat-result.ts";
export { readCode } from "../../shared/text/code.ts";

export type { Deletion, Login, ProfileChange } from "../../shared/protocol/account.ts";
export type {
  AdminAct,
  ChatLine,
  LoginCodes,
  ManagedPlayer,
  ManagedSession,
  OpenReport,
  PlayerChange,
} from "../../shared/protocol/admin.ts";
export type { EventType } from "../../shared/protocol/event-types.ts";
export type {
  DailyStanding,
  History,
  Invites,
  Leaderboard,
  PlayerRecord,
  Run,
  RunPage,
  Seekers,
  SharedResult,
} from "../../shared/protocol/history.ts";
export type { Join, LobbyChange, PartyCard, SeatOrder } from "../../shared/protocol/party.ts";
export type {
  Adventurer,
  Portrait,
  Profile,
  SignedIn,
  Transfer,
} from "../../shared/protocol/player.ts";
export type { FileProblem, ProblemBody, ProblemCode } from "../../shared/protocol/problem.ts";
export type { SessionReport } from "../../shared/protocol/report.ts";
export type { ServerRules } from "../../shared/protocol/server.ts";
export type { Action, NewSessionInput } from "../../shared/protocol/requests.ts";
export type {
  EventPage,
  GameCard,
  Replay,
  SeatCard,
  SessionCard,
  SessionPage,
  Setup,
  Snapshot,
  SnapshotOf,
  Status,
  Visibility,
  Welcome,
} from "../../shared/protocol/session.ts";
export type { ClientMessage, ServerMessage, Update } from "../../shared/protocol/socket.ts";
export type {
  Choice,
  Input,
  Move,
  Result,
  Roll,
  ScoreLine,
  SeatResult,
  StoryEvent,
} from "../../shared/protocol/story.ts";
