import { KINDS } from "../../../../shared/games/donjon/content/kinds.ts";

const NAMES = Object.values(KINDS).flatMap(({ names }) => names);
const NAME = new RegExp(`,? *\\b(${NAMES.join("|")})\\b(?!['’]),?`, "gi");
/** The start of a phrase that a common noun could end: "a wet", "you stupid little". */
const NOUN_PHRASE = /\b(an?|the|some|my|your|this|that|of|(?<!thank )(you|u))( \w+){0,2}$/i;

/** Takes out monsters' names: "Grub" sounds rude, and "Two-Purse" like a sum. "A puddle" stays. */
export function withoutMonsterNames(text: string): string {
  return text.replace(NAME, (found, name: string, at: number) => {
    const isName = NAMES.includes(name) || found.startsWith(",");
    return isName || !NOUN_PHRASE.test(text.slice(0, at)) ? "" : found;
  });
}
