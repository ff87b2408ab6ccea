export interface MadeDungeon {
  id: string;
  title: string;
  blurb: string;
  rooms: string[];
}

export const DUNGEONS: MadeDungeon[] = [
  {
    id: "dinner-is-served",
    title: "Dinner Is Served",
    blurb: "In by the giant's pantry and out past his mother. A kind one to start with.",
    rooms: [
      "the-dumbwaiter",
      "the-mousetrap",
      "who-ate-the-pie",
      "more-scared-of-you",
      "the-chopping-board",
      "the-goose-who-counts",
      "tea-for-the-giantess",
      "the-stockpot",
      "the-wedding-cake",
      "wait-till-his-mother-gets-home",
    ],
  },
  {
    id: "the-inheritance",
    title: "The Inheritance",
    blurb:
      "Great-Aunt Agony has died, a bit. Money passes through every room, and so does blame. The hardest of the four.",
    rooms: [
      "the-skeleton-choir",
      "the-reading-of-the-will",
      "death-duties",
      "the-means-test",
      "lot-nine",
      "a-whip-round-for-death",
      "helping-with-enquiries",
      "lost-property",
      "the-troll-in-wages",
      "this-was-your-life",
    ],
  },
  {
    id: "a-short-cruise",
    title: "A Short Cruise",
    blurb: "Take the insurance.",
    rooms: [
      "you-were-right-all-along",
      "port-and-starboard",
      "the-mermaids-dance-class",
      "somebody-has-to-wear-the-albatross",
      "seats-for-two",
      "doctor-pincers",
      "something-with-arms",
      "the-light-sleeper",
      "fully-covered",
      "the-parrot-heard-everything",
    ],
  },
  {
    id: "the-short-cut",
    title: "The Short Cut",
    blurb: "Through the wood and up the inventor's tower. It is not shorter.",
    rooms: [
      "the-owl-takes-a-vote",
      "the-frog-prince-again",
      "the-witchs-auction",
      "advice-about-bears",
      "the-prize-mushroom",
      "the-express-stairs",
      "quality-control",
      "the-tea-trolley-problem",
      "spare-parts",
      "the-control-group",
    ],
  },
];

/** The themes of the shipped rooms, with what a dungeon of each is called. */
export const THEMES = new Map([
  ["kitchen", "The Giant's Kitchens"],
  ["crypt", "The Sociable Crypt"],
  ["forest", "The Small-Print Wood"],
  ["sea", "The Sunless Sea"],
  ["clockwork", "The Inventor's Tower"],
  ["court", "The Goblin Court"],
]);

const PLACES = ["Halls", "Cellars", "Depths", "Stairs", "Vaults", "Warrens"];
const OF = [
  "Mild Regret",
  "No Refunds",
  "Poor Decisions",
  "Unfinished Business",
  "Second Thoughts",
  "Mutual Blame",
];

export const RANDOM_TITLES = PLACES.flatMap((place) => OF.map((of) => `The ${place} of ${of}`));
