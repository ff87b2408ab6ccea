/** A number that depends only on a game's id, from which a game with no art of its own gets some. */
export function hashOf(gameId: string): number {
  // FNV-1a
  return Array.from(gameId).reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0,
    0x811c9dc5,
  );
}

/** In degrees. */
export const hueOf = (gameId: string): number => hashOf(gameId) % 360;

/** Goes on an element with `data-game`. tokens.css makes the accent from it, unless the game sets its own. */
export const hueStyle = (gameId: string): string => `--hue: ${hueOf(gameId)}`;
