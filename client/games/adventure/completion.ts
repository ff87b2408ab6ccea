export interface Vocabulary {
  verbs: string[];
  nouns: string[];
}

const MOST_COMPLETIONS = 6;

/** Whole lines that finish the last words of this one: with a verb where a command begins, else with a noun. */
export function completions(line: string, { verbs, nouns }: Vocabulary): string[] {
  const typed = line.toLowerCase();
  const commandStart = /^(?:.*(?:[.;]|\bthen\b))?\s*/.exec(typed)?.[0].length ?? 0;
  const starts = Array.from(typed.matchAll(/\S+/g), ({ index }) => index);

  for (const start of starts.filter((index) => index >= commandStart)) {
    const begun = typed.slice(start);
    const words = start === commandStart ? [...verbs, ...nouns] : nouns;
    const whole = words.filter((word) => word.toLowerCase().startsWith(begun));
    const within =
      start === commandStart
        ? []
        : nouns.filter((word) => word.toLowerCase().includes(` ${begun}`));
    if (whole.some((word) => word.toLowerCase() === begun) && start > commandStart) return [];

    const found = [...new Set([...whole, ...within])].filter(
      (word) => word.toLowerCase() !== begun,
    );
    if (found.length > 0)
      return found.slice(0, MOST_COMPLETIONS).map((word) => line.slice(0, start) + word);
  }
  return [];
}
