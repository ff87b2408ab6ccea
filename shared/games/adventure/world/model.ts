import type { Intent } from "../language/grammar.ts";

// Rooms, items, characters, exits and actions are known by their place in the world's lists.
export type RoomId = number;
export type ItemId = number;
export type CharacterId = number;

/** A loaded `.zork` file. It never changes: a game's state holds only what has become different. */
export interface World {
  title: string;
  intro: string;
  limits: Record<Meter, number>;
  /** Whether hunger and fatigue apply. */
  needs: boolean;
  /** The first is where the cats start. */
  rooms: Room[];
  items: Item[];
  characters: Character[];
  actions: Action[];
  hints: Hint[];
  ranks: Rank[];
}

export type Meter = "hunger" | "fatigue" | "damage";

export interface Named {
  /** As it is shown: "cat face key". */
  name: string;
  /** Each of its names, as words. */
  aliases: string[][];
  /** Takes no "the". */
  proper?: boolean;
}

export interface Room extends Named {
  id: RoomId;
  line: number;
  description: string;
  dark: boolean;
  safe: boolean;
  contents: ItemId[];
  /** Parts of the description that have something more to say. */
  details: Detail[];
  characters: CharacterId[];
  exits: Exit[];
  /** The rooms that have a locked way into this one. */
  lockedFrom: RoomId[];
  place: Place;
}

/** A cell of the map. `y` grows southward. */
export interface Place {
  x: number;
  y: number;
  level: number;
}

export interface Detail extends Named {
  text: string;
}

export interface Exit {
  id: number;
  from: RoomId;
  direction: string;
  to: RoomId;
  lock?: Lock;
  /** Things that can be climbed or entered to go this way, as words. */
  via?: string[][];
}

export interface Lock extends Named {
  key?: ItemId;
  /** Said in place of "It is locked". */
  refusal?: string;
  opening?: string;
}

export interface Item extends Named {
  id: ItemId;
  description: string;
  weight: number;
  /** Why it cannot be taken. */
  fixed?: string;
  /** How many valid commands its light lasts. Without it, for ever. */
  fuel?: number;
  actions: Action[];
}

export type CharacterKind = "killer" | "thief" | "questGiver" | "creature";

export interface Character extends Named {
  id: CharacterId;
  kind: CharacterKind;
  description: string;
  room: RoomId;
  /** What it asks for, steals, or can be bought off with. */
  wants?: ItemId;
  reward?: ItemId;
  /** The one thing for which a thief gives up its loot. */
  trade?: ItemId;
  /** What it says on rewarding, stealing or killing. */
  message?: string;
  /** What it says once it has had what it wanted. */
  afterwards?: string;
  fighter?: Fighter;
  actions: Action[];
}

export interface Fighter {
  health: number;
  armour: number;
  attackBonus: number;
  damage: number;
}

/** One `verb[Event]:message` line. */
export interface Action {
  id: number;
  line: number;
  /** Each is a verb as words, such as "look under". */
  verbs: { words: string[]; intent: Intent }[];
  /** Such as "scratch sofa". */
  label: string;
  owner: Owner;
  events: WorldEvent[];
  /** The sum of its `Score` events. */
  points: number;
  message: string;
}

export interface Owner {
  among: "items" | "characters";
  id: number;
}

export type WorldEvent =
  | { kind: "score" | "wound" | "hunger"; amount: number }
  | { kind: "die" | "win" | "drop" | "disappear" | "meal" }
  | { kind: "transform" | "receive" | "needs" | "uses"; item: ItemId }
  | { kind: "reveal"; item: ItemId; room?: RoomId }
  | { kind: "teleport"; room?: RoomId }
  | { kind: "unlock"; room: RoomId }
  | { kind: "banish"; character: CharacterId }
  /** Without `on`, it switches. */
  | { kind: "light"; on?: boolean };

/** Its nudges are given in order, until the item has been held or the room seen. */
export interface Hint {
  until: { item: ItemId } | { room: RoomId } | undefined;
  nudges: string[];
}

export interface Rank {
  from: number;
  title: string;
}

export interface Remark {
  line: number;
  message: string;
}

export function entryOf<Entry>(list: readonly Entry[], id: number): Entry {
  const entry = list[id];
  if (entry === undefined) throw new RangeError(`This world has no entry ${id}.`);
  return entry;
}

export function has(action: Action, kind: WorldEvent["kind"]): boolean {
  return action.events.some((event) => event.kind === kind);
}

export function means(action: Action, intent: Intent): boolean {
  return action.verbs.some((verb) => verb.intent === intent);
}
