import type { Table } from "../../../engine/table.ts";
import type { Choice, ScoreLine } from "../../../protocol/story.ts";
import type { Abilities } from "../../../rules/abilities.ts";
import type { Attempt } from "../../../rules/d20.ts";
import type { ClassId } from "../content/classes.ts";
import type { EndingId } from "../content/endings.ts";
import type { FoeId } from "../content/foes.ts";

/** There is no run until the recruit has picked a class. */
export interface TrainingState {
  run: Run | null;
  /** As it stood when this game began. A first attempt has none. */
  ledger?: Ledger;
}

/** What the Guild Master remembers of a player. */
export interface Ledger {
  attempts: number;
  found: EndingId[];
  last?: EndingId;
}

export interface Run {
  hero: Hero;
  room: Room;
  scene: Scene;
  torchLit: boolean;
  listened: boolean;
  metEnemy: boolean;
  knowsWeakness: boolean;
  hasGem: boolean;
  golemFriend?: boolean;
  batFriend?: boolean;
  /** The ledger's headings that this run has earned. It is filed under the last. */
  endings?: EndingId[];
  enemiesDefeated: number;
  trapsTriggered: number;
  /** Points earned on the way. */
  merits: ScoreLine[];
  /** The story so far, in a few lines. */
  route: string[];
}

export interface Hero {
  class: ClassId;
  hp: number;
  maxHp: number;
  armour: number;
  steps: number;
  statuses: string[];
  abilities: Abilities;
  /** What each ability adds to a roll, for the sheet. */
  modifiers: Abilities;
  weapon: string;
  attackBonus: number;
  damage: number;
}

export type Room = "guild" | "corridor" | "chest" | "fountain" | "chasm";

/** What the hero faces right now. It decides which choices are offered. */
export type Scene =
  | { at: "corridor" }
  | { at: "golem" }
  | Fight
  | Lock
  | Chest
  | { at: "potion" }
  | Fountain
  | { at: "chasm" }
  | { at: "ledge" }
  | { at: "home" }
  | { at: "fallen" };

export interface Fight {
  at: "fight";
  foe: Foe;
}

export interface Foe {
  kind: FoeId;
  name: string;
  hp: number;
  maxHp: number;
  armour: number;
}

export interface Lock {
  at: "lock";
  wrongCodes: string[];
}

export interface Chest {
  at: "chest";
  content: "trap" | "nothing" | "potion" | "hint";
  inspected: boolean;
  trapSeen: boolean;
  open?: boolean;
}

export interface Fountain {
  at: "fountain";
  examined: boolean;
}

/** A choice, and what it does. One list serves for offering and for playing, so the two agree. */
export interface Option extends Omit<Choice, "odds"> {
  /** The roll that it leads to, from which its odds are worked out. */
  attempt?: Attempt;
  /** Why this text cannot be played, if it cannot. Refused text costs no Step. */
  refuse?(text: string): string | undefined;
  perform(table: Table, text: string): void;
}
