/** Where a client keeps its player's token. */
export interface TokenStore {
  get(): string | undefined;
  /** `undefined` forgets the token. */
  set(token: string | undefined): void;
}

/** A store that lasts as long as the program. Give it a token to play as a player who already exists. */
export function memoryTokens(token?: string): TokenStore {
  return { get: () => token, set: (next) => void (token = next) };
}
