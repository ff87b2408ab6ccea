import { closeEndedSockets } from "./ended-tokens.ts";
import type { Services } from "./services.ts";

/** Keeps this server's memory and sockets in step with what other processes store. */
export function followOtherServers(services: Services): void {
  services.store.listen((notice) => {
    const [about, id] = notice.split(" ");
    if (about !== "player") services.live.markStale(id);
    if (about !== "session") closeEndedSockets(services, id).catch(() => undefined);
  });
}
