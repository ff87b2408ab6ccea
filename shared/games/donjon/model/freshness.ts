/** Those whose words are not in `memory`, or else the one that has been there longest. */
export function freshest<Item>(
  items: Item[],
  memory: number[],
  wordsOf: (item: Item) => string,
): Item[] {
  const places = items.map((item) => memory.lastIndexOf(fingerprint(wordsOf(item))));
  const oldest = Math.min(...places);
  return items.filter((_item, index) => places[index] === oldest);
}

export function remembering(memory: number[], words: string, most: number): number[] {
  const print = fingerprint(words);
  return [...memory.filter((one) => one !== print), print].slice(-most);
}

/** Letter case, spaces and punctuation do not make a line a new one. */
export function fingerprint(text: string): number {
  const letters = text.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? [];
  return letters.reduce(
    (hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_000_007,
    0,
  );
}
