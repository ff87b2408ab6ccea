import type { Session } from "./session.ts";

export const LOBBY_HOURS = 24;

/** The UTC day. */
export const today = (): string => new Date().toISOString().slice(0, 10);

/** Until its day is over, a daily game would give away the rolls of everyone else's. */
export const isDailyUnderWay = ({ daily }: Session): boolean => daily === today();

/** Lobbies that were opened before this time take nobody new. */
export const oldestLobby = (): string =>
  new Date(Date.now() - LOBBY_HOURS * 3_600_000).toISOString();
