/** Lengths are in characters, sizes in bytes. */
export const LIMITS = {
  nameLength: 32,
  passwordMin: 6,
  textLength: 500,
  seedLength: 500,
  keyLength: 255,
  bodySize: 64 * 1024,
  socketMessageSize: 16 * 1024,
  eventsPerPage: 1000,
  sessionsPerPage: 100,
} as const;
