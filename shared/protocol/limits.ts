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
  /** Of the events in a page, a snapshot or a step of a resume, as JSON. */
  eventPageSize: 512 * 1024,
  itemsPerPage: 100,
  /** Of a file that is sent to be read as text. */
  fileSize: 3 * 1024 * 1024,
  portraitSize: 512 * 1024,
  /** Of what one game remembers of one player, as JSON. */
  memorySize: 16 * 1024,
} as const;
