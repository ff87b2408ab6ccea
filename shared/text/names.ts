/** Unicode has no property for the two symbols that are drawn as nothing: a Braille cell and a note's head. */
const BLANK = /[\p{White_Space}\u2800\u{1d159}]+/gu;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Six leave room for a syllable of Burmese or Tibetan, and for the tags of a flag. */
const PILE =
  /([\p{M}\p{Default_Ignorable_Code_Point}]{6})[\p{M}\p{Default_Ignorable_Code_Point}]+/gu;

/** What names that look alike have in common, whatever their case, width, encoding or hidden characters. */
export function nameKey(name: string): string {
  const drawn = withoutPiles(name.normalize("NFC")).replace(IGNORABLE, "");
  return drawn.normalize("NFKC").toUpperCase().toLowerCase().replace(BLANK, " ").trim();
}

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** Whether it has anything to see, beyond marks that have no letter to sit on. */
export const isVisible = (text: string): boolean =>
  /[^\p{M}\p{Cf}]/u.test(text.replace(IGNORABLE, "").replace(BLANK, ""));

/** Cuts short each pile of combining marks, which would be drawn over the lines around it. */
export const withoutPiles = (text: string): string => text.replace(PILE, "$1");
