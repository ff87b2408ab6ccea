/** The verbs that open a yes-or-no question, each with its negative. */
export const NEGATIVES = {
  do: "don't",
  does: "doesn't",
  did: "didn't",
  am: "am not",
  are: "aren't",
  is: "isn't",
  was: "wasn't",
  were: "weren't",
  have: "haven't",
  has: "hasn't",
  will: "won't",
  would: "wouldn't",
  can: "can't",
  could: "couldn't",
};

export type Verb = keyof typeof NEGATIVES;
export const VERBS = Object.keys(NEGATIVES).filter((verb): verb is Verb => verb in NEGATIVES);

export const SUBJECTS = ["I", "you", "it", "he", "she", "they"] as const;

/** The accent of one who never shortens a word. */
export const UNHURRIED: Record<string, string> = Object.fromEntries(
  VERBS.map((verb) => [NEGATIVES[verb], verb === "can" ? "cannot" : `${verb} not`]),
);
