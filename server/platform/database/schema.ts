import type { Generated, Kysely } from "kysely";
import type { Portrait } from "../../../shared/protocol/player.ts";
import type { Status, Visibility } from "../../../shared/protocol/session.ts";

export type Db = Kysely<Tables>;

/** Times are ISO 8601 text in UTC, which sorts in order of time. */
export type Time = string;
export type Json = string;
/** 0 or 1. */
export type Bit = number;

/** The row of `announcers` that is written only to learn whether writes work. */
export const READINESS = "readiness";

/** The platform's tables. A game adds the types of its own to this interface, from its own folder. */
export interface Tables {
  players: {
    id: string;
    name: string;
    /** The name as it is compared. Only a player with a password has one, and it is unique. */
    login: string | null;
    /** What look-alike names have in common. Only players stored by release 0.1 can share one. */
    name_key: string | null;
    password: string | null;
    portrait: Portrait;
    /** Changes with each upload, so that its address does. */
    photo: string | null;
    adventurer: Json;
    looking: Bit;
    admin: Bit;
    banned: Generated<Bit>;
    /** An admin has fixed their name, and stopped them uploading a portrait. */
    locked: Generated<Bit>;
    created_at: Time;
  };

  /** A token itself is never stored. */
  tokens: { hash: string; player_id: string; created_at: Time };

  /** The browsers that have logged in as each player, by the hash of their cookie. */
  devices: { player_id: string; hash: string; used_at: Time };

  /** The links that make the first admin. */
  setup_keys: { hash: string; expires_at: Time };

  /** What admins did. Ids sort in order of time. An act from the command line has no `admin_id`. */
  admin_log: {
    id: string;
    at: Time;
    admin_id: string | null;
    admin_name: string;
    action: string;
    target: string | null;
    text: string;
  };

  /** Reports of a name, or with a `seq` of a line of chat. Those of one thing share a `subject`. */
  player_reports: {
    subject: string;
    reporter_id: string;
    player_id: string | null;
    session_id: string | null;
    seq: number | null;
    /** The reporter had a seat in the session. */
    seated: Bit;
    text: string;
    reason: string;
    created_at: Time;
  };

  /** One-time codes for signing in on another device. */
  transfers: { player_id: string; hash: string; expires_at: Time };

  /** A session is its `progress`, which every move changes, and its `record`. The rest repeat what is searched for. */
  sessions: {
    id: string;
    /** Empty while the session is being deleted. */
    game: string;
    code: string;
    status: Status;
    visibility: Visibility;
    /** The UTC day of a daily game, and otherwise empty. */
    daily: string;
    /** Of a lobby that has a free seat. */
    open_since: Time | null;
    deadline: Time | null;
    revision: number;
    record: Json;
    progress: Json;
    updated_at: Time;
  };

  /** Which sessions are whose. */
  members: { player_id: string; session_id: string };

  /** How many of each session's bytes count against each player's storage. */
  storage_charges: { player_id: string; session_id: string; bytes: number };

  /** Who has a socket open on which server, when there are several. A row that is not renewed lapses. */
  presence: { session_id: string; player_id: string; server: string; until: Time };

  /** Until when a host counts as present, by their last request to each of several servers. */
  sightings: Tables["presence"];

  /** The first answer to each request, other than a move, that came with an idempotency key. */
  request_keys: {
    player_id: string;
    route: string;
    key: string;
    body_hash: string;
    answer: Json;
    session_id: string | null;
    created_at: Time;
  };

  /** How often each process has had news for the others, where the database cannot notify them. */
  announcers: { sender: string; count: number };

  /** The story: one row for each revision of a session. A row changes only if an admin removes its line of chat. */
  entries: {
    session_id: string;
    revision: number;
    last_seq: number;
    events: Json;
    /** Who may hear each secret event, by its `seq`. */
    audiences: Json;
    /** The patches of the viewers who do not get an event's own, by its `seq`. */
    patches: Json | null;
    moves: Json;
    /** The idempotency key that the change came with, its action, and the answer to give a retry. */
    key: Json | null;
    action: Json | null;
    answer: Json | null;
  };

  daily_seeds: { day: string; seed: string };

  /** Each player's first try at a day's seed. Release 0.1 named no session for a guest's. */
  daily_tries: { player_id: string; game: string; day: string; ranked_session: string | null };

  /** The text of the content that games play, such as each revision of a room. */
  documents: { hash: string; text: string };
  /** A document is deleted once neither of these tables names it. */
  document_holds: { hash: string; holder: string; player_id: string | null };
  session_documents: { session_id: string; hash: string };

  /** What each game keeps of each player between games. */
  memories: { player_id: string; game: string; version: number; value: Json };

  /** The migrations of games' own tables that have been run. */
  game_migrations: { game: string; name: string; position: number; statements: Json };

  runs: {
    player_id: string;
    session_id: string;
    game: string;
    won: Bit;
    score: number;
    rank: string;
    ranked: Bit;
    /** Why it is not ranked. Release 0.1 stored no reason. */
    unranked: string | null;
    /** Its seed was chosen, so it is in its player's own history but not on their profile. */
    seeded: Bit;
    ended_at: Time;
  };
  /** The leaderboards. `day` is empty on the all-time one. */
  bests: {
    player_id: string;
    game: string;
    day: string;
    score: number;
    rank: string;
    ended_at: Time;
  };
  happenings: { id: string; player_id: string; text: string; at: Time };

  /** `image` is WebP in base64. */
  photos: { player_id: string; image: string };
  /** Each trait of each player who is looking for a party. */
  seekers: { player_id: string; trait: string; score: number; since: Time };
  invites: { player_id: string; session_id: string; inviter: string; declined: Bit };
}
