export interface MadeDungeon {
  id: string;
  title: string;
  blurb: string;
  rooms: string[];
}

export const DUNGEONS: MadeDungeon[] = [];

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
