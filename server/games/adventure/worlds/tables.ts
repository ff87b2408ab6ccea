import type { Json, Time } from "../../../platform/database/schema.ts";

/** The platform's migration 004 makes this table. A built-in world has no author. */
export interface WorldsTable {
  id: string;
  author_id: string | null;
  hash: string;
  /** What loading and solving it gave. */
  report: Json;
  updated_at: Time;
}

declare module "../../../platform/database/schema.ts" {
  interface Tables {
    worlds: WorldsTable;
  }
}
