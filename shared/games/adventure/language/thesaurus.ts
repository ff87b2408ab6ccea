/** Chat spellings. One that is also a command, like "w", is respelt only in the middle of a sentence. */
export const RESPELLINGS = new Map(
  Object.entries({
    teh: "",
    da: "",
    ur: "",
    w: "with",
    wiht: "with",
    u: "you",
    gimme: "give me",
    lemme: "let me",
    wat: "what",
    wut: "what",
  }),
);

/** Everyday names for the same thing. A word stands for the others only when it names nothing itself. */
const ALIKE = [
  "dog doggy doggo doggie pup puppy pooch hound mutt",
  "cat kitty kitten puss moggy",
  "rat mouse rodent",
  "bird birdie",
  "torch flashlight lamp lantern light",
  "yarn wool string thread twine",
  "cushion pillow",
  "sofa couch settee",
  "rug carpet mat",
  "bowl dish saucer",
  "bin trash garbage trashcan dustbin",
  "box carton crate",
  "fish sardine kipper tuna",
  "cellar basement",
  "attic loft",
  "garden yard backyard outside outdoors",
  "hall hallway corridor",
  "bathroom toilet loo",
  "human owner person",
].map((row) => row.split(" "));

export function otherNamesFor(word: string): string[] {
  return ALIKE.find((row) => row.includes(word)) ?? [];
}
