export interface FoeKind {
  name: string;
  hp: number;
  armour: number;
  weapon: string;
  attackBonus: number;
  damage: number;
  hits: readonly string[];
  misses: readonly string[];
  defeat: string;
}

export const FOES = {
  bat: {
    name: "Startled Bat",
    hp: 3,
    armour: 10,
    weapon: "Bat's bite",
    attackBonus: 1,
    damage: 1,
    hits: [
      "The bat bites your ear, screaming the whole time.",
      "The bat flies into your face. Neither of you wanted this.",
      "The bat gets into your collar and fights its way out.",
    ],
    misses: [
      "The bat savages a cobweb.",
      "The bat dives, thinks better of it, and goes round again.",
      "The bat misses you by a yard, and blames the light.",
    ],
    defeat: "The bat flops to the floor and plays dead, with one eye open.",
  },
  golem: {
    name: "Small Golem",
    hp: 6,
    armour: 11,
    weapon: "Golem's fist",
    attackBonus: 1,
    damage: 2,
    hits: [
      "The golem punches as high as it can. Your knee will remember this.",
      "The golem stands on your foot, and stays there.",
      "The golem butts your shin. It is like being hit by a wall, but personal.",
    ],
    misses: [
      "The golem winds up a punch. You have time to step aside and retie a boot.",
      "The golem swings, overbalances, and is briefly a rockery.",
      "The golem charges the place where you used to be.",
    ],
    defeat: "The golem sits down and becomes a small, sulky heap of gravel.",
  },
  mechanoid: {
    name: "Mechanoid",
    hp: 10,
    armour: 12,
    weapon: "Mechanoid's mallet",
    attackBonus: 3,
    damage: 2,
    hits: [
      "The mallet comes down. “THANK YOU FOR VISITING,” says the mechanoid.",
      "A brass elbow finds your ribs. A little bell rings.",
      "The mechanoid stamps you like a library book.",
      "“PLEASE HOLD STILL,” says the mechanoid. Out of politeness, you do.",
      "The mallet goes up. You watch it go up. This is a mistake.",
    ],
    misses: [
      "The mallet smashes a tile. “THAT WILL BE ADDED TO YOUR BILL.”",
      "The mechanoid swings, sticks, and has to thump its own elbow.",
      "You duck. The mallet parts the fountain's spray instead.",
      "“RECALCULATING,” says the mechanoid, to a pillar.",
      "A hatch opens in its chest and a cuckoo comes out. You both ignore it.",
    ],
    defeat: "“PLEASE RATE YOUR EXPERIENCE,” says the mechanoid, and falls into several pieces.",
  },
} as const satisfies Record<string, FoeKind>;

export type FoeId = keyof typeof FOES;
export const FOE_IDS = Object.keys(FOES).filter((id): id is FoeId => id in FOES);
