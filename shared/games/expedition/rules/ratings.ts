/** Every room starts as if it had this many middling votes, so that one fan cannot outrank a crowd. */
const IMAGINED = { votes: 3, stars: 3 };
/** Each star of merit makes a room this many times as likely to come. */
const PER_STAR = 4;
const UNRATED_WEIGHT = 100;

export function meritOf(stars: number, votes: number): number {
  return (stars + IMAGINED.votes * IMAGINED.stars) / (votes + IMAGINED.votes);
}

export function weightOf(merit: number): number {
  return Math.round(UNRATED_WEIGHT * PER_STAR ** (merit - IMAGINED.stars));
}
