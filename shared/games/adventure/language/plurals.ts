/** Whether they are one word, or one is the other's plural. */
export function isSameNoun(word: string, other: string): boolean {
  if (word.length > other.length) return isSameNoun(other, word);
  const more = other.length - word.length;
  if (more === 0) return word === other;
  return more <= 2 && other.startsWith(word) && other.endsWith(more === 1 ? "s" : "es");
}
