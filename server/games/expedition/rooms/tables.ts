// The platform's migrations 002 and 010 make these tables.
import type { Bit, Json, Time } from "../../../platform/database/schema.ts";

export interface RoomsTable {
  id: string;
  author_id: string | null;
  shipped: Bit;
  /** Text that its author has not published. */
  draft: string | null;
  /** Text that its author has published, which waits for an admin. */
  pending: string | null;
  pending_since: Time | null;
  /** Of its published revision. The columns down to `harm` are taken from that. */
  hash: string | null;
  revision: number;
  title: string;
  intro: string;
  tags: Json;
  next: string | null;
  picture: string | null;
  simulated_rate: number;
  harm: number;
  flagged: Bit;
  deleted: Bit;
  /** Published, neither flagged nor deleted, and not by a banned player. */
  live: Bit;
  /** Its fixed place in the order from which dungeons are dealt. */
  lot: number;
  plays: number;
  successes: number;
  /** The sum of its ratings. */
  stars: number;
  votes: number;
  merit: number;
  updated_at: Time;
}

declare module "../../../platform/database/schema.ts" {
  interface Tables {
    rooms: RoomsTable;

    /** Indexes of the live rooms. */
    room_tags: { tag: string; room_id: string; lot: number; updated_at: Time };
    room_words: { word: string; room_id: string; updated_at: Time };

    /** Who has played a room, and what they thought of it if they said. */
    room_plays: {
      room_id: string;
      player_id: string;
      stars: number | null;
      comment: string | null;
    };
    /** What admins have taken down. It outlasts the room's text. */
    flagged_texts: { room_id: string; fingerprint: string };
    reports: { room_id: string; player_id: string; reason: string };
  }
}
