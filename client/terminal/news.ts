import WebSocket from "ws";
import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Api, Refused } from "../api/api.ts";
import { openStream } from "../api/stream.ts";

export type News = ReturnType<typeof followSession>;

/** Gathers a session's updates until the player is ready to read them. */
export function followSession(api: Api, id: string, onBreak: () => void) {
  let unread: Snapshot | undefined;
  let refusal: Refused | undefined;
  let arrival = new AbortController();
  let wasConnected = false;

  const stream = openStream(
    api,
    id,
    {
      update(update) {
        wasConnected = true;
        unread = { ...update, events: [...(unread?.events ?? []), ...update.events] };
        if (!update.more) arrival.abort();
      },
      broken() {
        if (wasConnected) onBreak();
        wasConnected = false;
      },
      refused(refused) {
        wasConnected = false;
        refusal = refused;
        arrival.abort();
      },
    },
    WebSocket,
  );

  return {
    act: stream.act,
    /** Aborted as soon as there is something to read. */
    signal: (): AbortSignal => arrival.signal,

    /** The latest snapshot, with every event since the last one that was read. */
    async next(): Promise<Snapshot> {
      const { signal } = arrival;
      if (!signal.aborted) await new Promise((wake) => signal.addEventListener("abort", wake));
      if (!unread) throw refusal ?? new Error("The stream woke with nothing to read.");

      const snapshot = unread;
      unread = undefined;
      if (!refusal) arrival = new AbortController();
      return snapshot;
    },

    close(): void {
      wasConnected = false;
      stream.close();
    },
  };
}
