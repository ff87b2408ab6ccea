import type { Kysely } from "kysely";
import type { Status, Visibility } from "../../shared/protocol/session.ts";

export type Db = Kysely<Tables>;

/** Times are ISO 8601 text in UTC, which sorts in order of time. */
type Time = string;
type Json = string;

export interface Tables {
  players: { id: string; name: string; created_at: Time };

  /** A token itself is never stored. */
  tokens: { hash: string; player_id: string; created_at: Time };

  /** `record` holds the whole session. The other columns repeat what is searched for. */
  sessions: {
    id: string;
    game: string;
    code: string;
    status: Status;
    visibility: Visibility;
    /** The UTC day of a daily game, and otherwise empty. */
    daily: string;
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
    move: Json | null;
  };

  /** The first answer to each idempotency key. */
  receipts: { session_id: string; seat: number; key: string; action: Json; answer: Json };

  daily_seeds: { day: string; seed: string };
}
