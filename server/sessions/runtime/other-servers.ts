import { closeEndedSockets } from "./ended-tokens.ts";
import type { Services } from "./services.ts";

/** A lost notice delays a socket's news by this long at most. */
const LOOK_ROUND_MS = 2000;

/** Keeps this server's memory and sockets in step with what other processes store. Returns the way to stop. */
export function followOtherServers(services: Services): () => void {
  const { store, live } = services;
  store.listen((notice) => {
    const [about, id] = notice.split(" ");
    if (about !== "player") live.markStale(id);
    if (about !== "session") closeEndedSockets(services, id).catch(() => undefined);
  });

  // The store logs its own failures, and the next look tries again.
  const look = () => void live.lookRound().catch(() => undefined);
  const looking = store.shared ? setInterval(look, LOOK_ROUND_MS).unref() : undefined;
  return () => clearInterval(looking);
}
