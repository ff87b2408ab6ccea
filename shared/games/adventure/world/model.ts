import type { Intent } from "../language/grammar.ts";

// Rooms, items, characters, exits and actions are known by their place in the world's lists.
export type RoomId = number;
export type ItemId = number;
export type CharacterId = number;

/** A loaded `.zork` file. It never changes: a game's state holds only what has become different. */
export interface World {
  title: string;
  intro: string;
  /** The id of the chapter that a win leads on to. */
  next?: string;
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
  /** The characters that move. No room lists them. */
  patrols: CharacterId[];
  mischief: Mischief[];
}

/** Something that is so or not at each moment. `id` is of a mark, an item, a room or a character. */
export interface Fact {
  is: FactKind;
  id: number;
  not?: true;
}

export type FactKind =
  | ("mark" | "carrying" | "seen" | "in" | "friend in" | "together" | "never")
  | ("near" | "gone" | "content" | "busy" | "robbed by");

/** It holds when all of its facts do. */
export type Condition = Fact[];

/** Words that are told only while a condition holds. */
export interface Variant {
  when?: Condition;
  text: string;
}

export interface Described {
  description: string;
  /** The first that holds stands in for the description. */
  variants?: Variant[];
}

export interface Mischief {
  when: Condition;
  done: string;
  hint: string;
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

export interface Room extends Named, Described {
  id: RoomId;
  line: number;
  dark: boolean;
  safe: boolean;
  /** Out of a chaser's reach, as a safe room is too. */
  high?: boolean;
  /** Where a cat can hide, with what is told as it does. */
  cover?: Detail;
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

export type Detail = Named & Variant;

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
  /** A cat with that power can cross it. */
  leap?: true;
  /** It is open for as long as this holds. */
  when?: Condition;
}

export interface Item extends Named, Described {
  id: ItemId;
  weight: number;
  /** Why it cannot be taken. */
  fixed?: string;
  /** How many valid commands its light lasts. Without it, for ever. */
  fuel?: number;
  /** What it does for the cat that carries it. */
  power?: Power;
  /** What it does while it is carried. */
  idle?: Variant[];
  actions: Action[];
}

export type Power = "scent" | "leap";

export type CharacterKind = "killer" | "thief" | "questGiver" | "creature" | "chaser";

export interface Character extends Named, Described {
  id: CharacterId;
  kind: CharacterKind;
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
  /** What it leaves behind when it is beaten, besides its reward. */
  holds?: ItemId[];
  /** It is nowhere until this holds. */
  appears?: Condition;
  /** Its answers on what it has no topic for. */
  shrugs?: string[];
  idle?: Variant[];
  patrol?: Patrol;
  actions: Action[];
}

export interface Patrol {
  /** After the last stop comes the first. */
  route: RoomId[];
  /** Valid commands at each stop. */
  pace: number;
  /** What it leaves its route to eat. */
  lures: ItemId[];
  /** Where a thief leaves its loot. */
  hoard?: RoomId;
  /** The sound of it next door, which a direction follows. */
  heard?: string;
  spotted?: string;
  lured?: string;
}

export interface Fighter {
  health: number;
  armour: number;
  attackBonus: number;
  damage: number;
}

/** One `verb[Event]:message` line, or a topic, which has no verbs. */
export interface Action {
  id: number;
  line: number;
  /** Each is a verb as words, such as "look under". */
  verbs: { words: string[]; intent: Intent }[];
  /** Such as "scratch sofa". */
  label: string;
  topic?: Named;
  when?: Condition;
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
  /** Opens one way out of a room. Without `from` it is the cat's room, and without `direction` any way. */
  | { kind: "open"; from?: RoomId; direction?: string }
  | { kind: "banish"; character: CharacterId }
  | { kind: "call"; character: CharacterId; room?: RoomId }
  | { kind: "mark"; mark: number }
  /** Without `on`, it switches. */
  | { kind: "light"; on?: boolean };

/** Its nudges are given in order, until the item has been held, the room seen or the condition met. */
export interface Hint {
  until: { item: ItemId } | { room: RoomId } | { when: Condition } | undefined;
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

export function needsOf({ events }: Action): ItemId[] {
  return events.flatMap((event) =>
    event.kind === "needs" || event.kind === "uses" ? [event.item] : [],
  );
}

export function productsOf({ events }: Action): ItemId[] {
  return events.flatMap((event) =>
    event.kind === "transform" || event.kind === "reveal" || event.kind === "receive"
      ? [event.item]
      : [],
  );
}
