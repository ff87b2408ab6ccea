import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Client, Refused } from "../api/index.ts";
import { inOneList } from "../common/sessions.ts";

export type Updates = ReturnType<typeof followSession>;

/** Gathers a session's updates until the player is ready to read them. */
export function followSession(client: Client, id: string, onDisconnect: () => void) {
  let unread: Snapshot | undefined;
  let refusal: Refused | undefined;
  let arrival = new AbortController();
  let wasConnected = false;

  const stream = client.stream(id, {
    update(update) {
      wasConnected = true;
      unread = { ...inOneList(update), events: [...(unread?.events ?? []), ...update.events] };
      if (!update.more) arrival.abort();
    },
    disconnected() {
      if (wasConnected) onDisconnect();
      wasConnected = false;
    },
    refused(refused) {
      refusal = refused;
      arrival.abort();
    },
  });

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

    close: stream.close,
  };
}
