import type { Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import { withDigits } from "./numerals.ts";

const FRACTIONS = new Map(
  Object.entries({ third: 3, quarter: 4, fourth: 4, fifth: 5, sixth: 6, eighth: 8, tenth: 10 }),
);
/** What may follow a fraction that is a share. "A third time" and "half an hour" are not. */
const SHARE_ENDS =
  "(?= ?(?:$|[.,;:!?)*]| (?:of|the|our|my|your|all|each|every\\w*|what\\w*|any\\w*|share|cut|is|for|to|if|and|or|but|then|now|instead|sounds?|enough|do|ok|okay|deal|final|take)\\b))";
const SHARE = new RegExp(
  [
    "\\b(?<percent>\\d+(?:\\.\\d+)?|one) ?(?:%|per ?cent\\b|pct\\b)",
    "(?<![\\d/])(?<first>\\d{1,2})(?<mark> ?[/:-] ?| )(?<second>\\d{1,3})(?![\\d/])",
    `\\b(?<count>a|an|one|\\d)[ -](?<fraction>${[...FRACTIONS.keys()].join("|")})s?${SHARE_ENDS}`,
    `(?<!\\b(?:you|u|him|her|them) in )\\b(?:half|halves|halfsies)${SHARE_ENDS}`,
  ].join("|"),
  "g",
);

const MONEY = "(?:g|gp|golds?|coins?|pieces?|crowns?|silvers?|coppers?|bucks?|dollars?|quid)\\b";
const AMOUNT = new RegExp(
  `(?<![\\w-]|\\d[.:]|\\bnot )(?<digits>\\d+)(?:\\.\\d+)?(?:(?<money> ?(?:more |shiny )?${MONEY})|(?![\\w]|:\\d))`,
  "g",
);
const ONE_COIN =
  /\b(?:(?<!\b(?:not|no|havent|without) (?:got )?)(?:a|another)(?: single)?(?= (?:gold |silver )?coin\b| gold piece\b)|one(?= (?:more |single )?(?:gold|coin|gp|silver|copper)\b))|^(?:(?:just|only|ok|maybe|about),? )?one(?=[.!?]*$)/g;

/** The sum and the share that a tidied line names. Of several, the last counts, and money comes first. */
export function quantitiesIn(text: string): Pick<Judgment, "amount" | "share"> {
  const line = withDigits(text.replaceAll("'", ""));
  const shares = [...line.matchAll(SHARE)].flatMap((found) => {
    const share = shareOf(found.groups ?? {}, line);
    return share === undefined ? [] : [{ words: found[0], share }];
  });
  const share = shares.at(-1)?.share;
  const amount = amountIn(shares.reduce((rest, { words }) => rest.replace(words, "%"), line));
  return {
    ...(amount !== undefined && { amount }),
    ...(share !== undefined && { share: Math.min(Math.round(share), 100) }),
  };
}

function shareOf(found: Partial<Record<string, string>>, line: string): number | undefined {
  const { percent, first, mark, second, count, fraction } = found;
  if (percent) return percent === "one" ? 1 : Number(percent);
  if (fraction) return (100 * (Number(count) || 1)) / (FRACTIONS.get(fraction) ?? 1);
  if (!first) return 50;

  const [mine, yours] = [Number(first), Number(second)];
  if (mine + yours === 100) return /your (favou?r|way)/.test(line) ? Math.max(mine, yours) : yours;
  return mark === "/" && mine < yours && yours <= 10 ? (100 * mine) / yours : undefined;
}

function amountIn(line: string): number | undefined {
  const numbers = [...line.replace(ONE_COIN, "1").matchAll(AMOUNT)].map(({ groups }) => groups);
  const digits = (numbers.filter((one) => one?.money).at(-1) ?? numbers.at(-1))?.digits;
  return digits === undefined ? undefined : Math.min(Number(digits), Number.MAX_SAFE_INTEGER);
}
