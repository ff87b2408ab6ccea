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

/** How a bot behaves at the table. The figures are chances in a hundred. */
export interface Manners {
  /** That it pledges, each time that it could. */
  pledges: number;
  /** The temper by which it picks what to pledge. One that is not its own makes for lies. */
  face: TemperId;
  /** That it does what it pledged without thinking again. */
  faith: number;
  /** That it points at somebody after a lost room. */
  blames: number;
  /** The least that it trusts anyone. */
  trusts: number;
}

export const MANNERS: Record<TemperId, Manners> = {
  thoughtful: { pledges: 0, face: "thoughtful", faith: 100, blames: 0, trusts: 0 },
  bold: { pledges: 65, face: "bold", faith: 95, blames: 60, trusts: 20 },
  greedy: { pledges: 60, face: "kind", faith: 15, blames: 85, trusts: 0 },
  timid: { pledges: 45, face: "bold", faith: 45, blames: 75, trusts: 0 },
  kind: { pledges: 55, face: "kind", faith: 100, blames: 35, trusts: 50 },
  flighty: { pledges: 45, face: "flighty", faith: 55, blames: 60, trusts: 30 },
};

/** The Guild's spare adventurers. A bot that stands in for a player is thoughtful. */
export const CAST = [
  { name: "Sir Headlong", portrait: "knight", temper: "bold" },
  { name: "Grabbet", portrait: "goblin", temper: "greedy" },
  { name: "Quiver", portrait: "frog", temper: "timid" },
  { name: "Brother Mild", portrait: "monk", temper: "kind" },
  { name: "Old Maybe", portrait: "witch", temper: "flighty" },
] as const;
