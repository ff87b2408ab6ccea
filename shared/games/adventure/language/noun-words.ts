// The words that the parser treats specially in a noun phrase, and the verbs that ask for their noun in their own way.
export const ALL = new Set(["all", "everything", "both", "every", "stuff", "things", "items"]);
export const EXCEPT = new Set(["but", "except", "apart", "besides"]);
export const PRONOUNS = new Set(["it", "them", "that", "this", "him", "her", "those"]);
export const POINTING = new Set([
  "that",
  "this",
  "those",
  "these",
  "of",
  "one",
  "little",
  "nice",
  "here",
  "another",
  "more",
]);
export const FROM_THE_PAWS = new Set(["drop", "give", "put", "throw"]);
export const EVERYWHERE = new Set(["floor", "ground", "room", "here", "this room"]);
/** What is done to a place or a box is never done to its key. */
export const OF_PLACES = new Set(["climb", "hide", "emerge", "search", "unlock"]);
/** After a noun, they do not make it the name of something else. */
export const TRAILING =
  /ly$|^(again|first|back|here|there|hard|more|one|ones|thing|bit|little|very|quick|fast|together|myself|already|anyway|next|once|twice|pieces?)$/;
export const BODY = new Set(
  "hand hands arm arms lap chest feet foot leg legs nose ear ears head hair cheek shell beak".split(
    " ",
  ),
);
export const VAGUE = new Set(["something", "anything", "someone", "somebody", "thing"]);

export const ASKED = new Map([
  ["talk", "Who do you want to talk to?"],
  ["examine", "What do you want to look at?"],
  ["play", "What do you want to play with?"],
]);
