// `guildhall/client/donjon`: what a client needs for Donjon.
import type { DonjonResult, DonjonView } from "../../../shared/games/donjon/protocol/session.ts";
import type { Snapshot, SnapshotOf } from "../../../shared/protocol/session.ts";
import type { Judgment } from "../../../shared/games/donjon/speech/judgment.ts";
import type { Client } from "../../api/index.ts";

export type {
  DonjonMove,
  DonjonResult,
  DonjonView,
  Loyalty,
  MemberView,
  MonsterView,
  Mood,
} from "../../../shared/games/donjon/protocol/session.ts";
export type { SpeechAct } from "../../../shared/games/donjon/content/speech-acts.ts";
export type { Judgment } from "../../../shared/games/donjon/speech/judgment.ts";

export type DonjonSnapshot = SnapshotOf<DonjonView, DonjonResult>;

/** Whether a snapshot holds this game's view and result. In a lobby it does not yet. */
export function isDonjon(snapshot: Snapshot): snapshot is DonjonSnapshot {
  return snapshot.game === "donjon" && snapshot.begun;
}

export interface DonjonClient {
  /** How a monster would take these words. It needs no session. */
  listen: (text: string) => Promise<Judgment>;
}

/** Donjon's own routes, called as this client's player. */
export function donjonClient({ request }: Client): DonjonClient {
  return { listen: (text) => request("POST", "/listen", { text }) };
}
