import type { Kysely } from "kysely";
import type { Portrait } from "../../shared/protocol/player.ts";
import type { Status, Visibility } from "../../shared/protocol/session.ts";

export type Db = Kysely<Tables>;

/** Times are ISO 8601 text in UTC, which sorts in order of time. */
type Time = string;
type Json = string;

export interface Tables {
  players: {
    id: string;
    name: string;
    /** The name as it is compared. Only a player with a password has one, and it is unique. */
    login: string | null;
    password: string | null;
    portrait: Portrait;
    adventurer: Json;
    created_at: Time;
  };

  /** A token itself is never stored. */
  tokens: { hash: string; player_id: string; created_at: Time };

  /** One-time codes for signing in on another device. */
  transfers: { player_id: string; hash: string; expires_at: Time };

  /** `record` holds the whole session. The other columns repeat what is searched for. */
  sessions: {
    id: string;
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
    updated_at: Time;
  };

  /** Which sessions are whose. */
  members: { player_id: string; session_id: string };

  /** The story: one row for each revision of a session. Rows are only ever added. */
  entries: {
    session_id: string;
    revision: number;
    last_seq: number;
    told: Json;
    moves: Json;
  };

  /** The first answer to each idempotency key. */
  receipts: { session_id: string; player_id: string; key: string; action: Json; answer: Json };

  daily_seeds: { day: string; seed: string };

  /** Each player's first try at a day's seed. A guest's is not ranked. */
  daily_tries: { player_id: string; game: string; day: string; ranked_session: string | null };

  /** The text of every revision of every room. */
  documents: { hash: string; text: string };

  rooms: {
    id: string;
    /** Of its latest revision. The next five columns are taken from that. */
    hash: string;
    title: string;
    tags: Json;
    next: string | null;
    simulated_rate: number;
    harm: number;
    plays: number;
    successes: number;
  };
}
