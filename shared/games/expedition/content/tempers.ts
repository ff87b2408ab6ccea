/** What a picker cares about. Each figure is the worth of one point of that thing. */
export interface Temper {
  ownHealth: number;
  friendsHealth: number;
  gold: number;
  cowardice: number;
  success: number;
  /** One pick in this many is made on a whim. */
  whim: number;
}

export const TEMPERS = {
  thoughtful: {
    ownHealth: 1,
    friendsHealth: 1,
    gold: 0.2,
    cowardice: -0.2,
    success: 0.5,
    whim: 50,
  },
  bold: { ownHealth: 0.6, friendsHealth: 0.7, gold: 0.2, cowardice: -2, success: 3, whim: 7 },
  greedy: { ownHealth: 1, friendsHealth: 0.4, gold: 1.1, cowardice: 0, success: 1, whim: 7 },
  timid: { ownHealth: 2, friendsHealth: 0.4, gold: 0.2, cowardice: 0.4, success: 0.5, whim: 7 },
  kind: { ownHealth: 0.6, friendsHealth: 1.5, gold: 0, cowardice: -0.5, success: 1, whim: 7 },
  flighty: { ownHealth: 1, friendsHealth: 1, gold: 0.5, cowardice: 0, success: 1, whim: 3 },
} as const satisfies Record<string, Temper>;
export type TemperId = keyof typeof TEMPERS;
export const TEMPER_IDS = Object.keys(TEMPERS).filter((id): id is TemperId => id in TEMPERS);

/** The Guild's spare adventurers. A bot that stands in for a player is thoughtful. */
export const CAST = [
  { name: "Sir Headlong", portrait: "knight", temper: "bold" },
  { name: "Grabbet", portrait: "goblin", temper: "greedy" },
  { name: "Quiver", portrait: "frog", temper: "timid" },
  { name: "Brother Mild", portrait: "monk", temper: "kind" },
  { name: "Old Maybe", portrait: "witch", temper: "flighty" },
] as const;
