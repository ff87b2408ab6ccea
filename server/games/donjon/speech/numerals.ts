const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const VALUES = new Map([
  ...SMALL.map((word, at) => [word, at] as const),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
  ["fourty", 40],
  ["a", 1],
  ["half", 0.5],
]);
const SCALES = new Map([
  ["dozen", 12],
  ["hundred", 100],
  ["thousand", 1e3],
  ["k", 1e3],
  ["million", 1e6],
  ["billion", 1e9],
]);

const UNDER_100 = `(?:(?:${TENS.join("|")}|fourty)(?:[ -]?(?:${SMALL.slice(1, 10).join("|")}))?|${SMALL.join("|")})\\b`;
const SCALE = `(?:${[...SCALES.keys()].join("|")})\\b`;
const DIGITS = "\\d+(?:,\\d{3}(?!\\d))*(?:\\.\\d+)?";
const NUMBER = new RegExp(
  `\\b(?:(?:${DIGITS}|${UNDER_100}|half a|a) ?${SCALE}|dozen|hundred|thousand)(?: (?:(?:and )?${UNDER_100}|${SCALE}))*|\\b${UNDER_100}|\\b\\d+(?:,\\d{3}(?!\\d))+`,
  "g",
);
const WORD = new RegExp(
  `[\\d.]+|${[...VALUES.keys(), ...SCALES.keys(), "and"].sort((a, b) => b.length - a.length).join("|")}`,
  "g",
);

/** Writes a tidied line's numbers as plain digits. A lone "one" is left, as it is often a pronoun. */
export function withDigits(text: string): string {
  return text.replace(NUMBER, (words) => (words === "one" ? words : String(valueOf(words))));
}

function valueOf(words: string): number {
  let [thousands, rest] = [0, 0];
  for (const word of words.replace("half a", "half").replaceAll(",", "").match(WORD) ?? []) {
    const scale = SCALES.get(word);
    if (scale === undefined) rest += VALUES.get(word) ?? (Number(word) || 0);
    else if (scale < 1000) rest = (rest || 1) * scale;
    else if (rest > 0) [thousands, rest] = [thousands + rest * scale, 0];
    else thousands = (thousands || 1) * scale;
  }
  return Math.min(thousands + rest, Number.MAX_SAFE_INTEGER);
}
