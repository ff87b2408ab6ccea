/** Why the server cannot start, in one line that tells its operator what to change. */
export class StartError extends Error {}
