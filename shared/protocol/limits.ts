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
  itemsPerPage: 100,
  /** A room of 64 KiB can be six times that as JSON. */
  roomBodySize: 400 * 1024,
  /** A world of 1 MiB can be twice that as UTF-16, and more as JSON. */
  worldBodySize: 3 * 1024 * 1024,
  fileSize: 3 * 1024 * 1024,
  portraitSize: 512 * 1024,
  simulationRuns: 10_000,
} as const;
