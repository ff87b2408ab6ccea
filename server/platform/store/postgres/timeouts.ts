// Each is longer than the one before, so that waiting for an abandoned transaction's locks ends in getting them.

/** PostgreSQL ends a transaction whose client has said nothing for this long. */
export const ABANDONED_MS = 4000;
export const LOCK_WAIT_MS = 6000;
/** A connection that is in use and has been silent for this long is given up. So is the wait for one. */
export const SILENCE_MS = 7000;
