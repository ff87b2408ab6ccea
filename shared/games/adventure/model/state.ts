import type { Marks } from "./marks.ts";
import { entryOf, type CharacterId, type ItemId, type RoomId, type World } from "../world/model.ts";

export interface AdventureState {
  scene: Scene;
  /** By seat. */
  minds: Mind[];
  /** For `undo`, the latest last. */
  past: Scene[];
  saves: { name: string; scene: Scene }[];
  /** Undo or restore has been used. */
  rewound: boolean;
  resigned: boolean;
}

/** All that has happened in the world. It holds differences only, so a big world saves no slower. */
export interface Scene {
  cats: Cat[];
  /** Of the rooms whose contents have changed. */
  contents: Record<RoomId, ItemId[]>;
  /** The ids of exits. */
  unlocked: number[];
  lit: ItemId[];
  burnt: Record<ItemId, number>;
  folk: Record<CharacterId, Standing>;
  /** The ids of the actions that have scored or revealed something, which each does once. */
  done: number[];
  /** Every item that any cat has carried. */
  held: ItemId[];
  /** The latest things picked up, so that a cat who was too slow can be told by whom. */
  taken: { item: ItemId; room: RoomId; by: string }[];
  /** Those that `Mark` events have set. */
  marks?: Marks;
  moves: number;
  won: boolean;
}

export interface Cat {
  name: string;
  room: RoomId;
  cameFrom?: RoomId;
  carrying: ItemId[];
  hunger: number;
  fatigue: number;
  damage: number;
  /** Valid commands in a row that ended in the dark. */
  gloom: number;
  seen: Marks;
  hidden?: true;
  dead?: true;
}

/** What has passed between the cats and one character. */
export interface Standing {
  wounds?: number;
  loot?: ItemId;
  /** It has had what it wanted, or has learnt better. */
  settled?: true;
  gone?: true;
  /** How far a patrol is round its route, in valid commands. */
  step?: number;
  /** Where it is, while it is off its route. */
  at?: RoomId;
  /** Valid commands for which it stays where it is. While `busy` it notices nobody. */
  busy?: number;
  lingers?: number;
  /** The seat of the cat that it is after, and through how many rooms it has followed. */
  chasing?: { seat: number; rooms: number };
}

/** The conversation with one player, which `undo` leaves alone. */
export interface Mind {
  verbose: boolean;
  /** The name of the thing last dealt with. */
  it?: string;
  /** For `again`. */
  last?: string[];
  question?: Question;
  /** The command that was suggested for a typo. */
  guess?: string[];
  /** The command that was warned against, and will be obeyed if it is repeated. */
  warned?: "sleep" | "resign";
  hints: { about: number; given: number };
  /** The words for topics that have come up in the story, and the ids of the answers that have been given. */
  heardOf?: string[];
  answered?: number[];
}

/** The answer belongs between `before` and `after`. */
export interface Question {
  before: string[];
  after: string[];
  /** The names to choose from, if it was "which?" and not "what?". */
  among: string[];
}

/** One cat's place in the world: enough to say what it can see. */
export interface Standpoint {
  world: World;
  scene: Scene;
  cat: Cat;
}

export function openingScene(names: string[]): Scene {
  const fresh = { room: 0, hunger: 0, fatigue: 0, damage: 0, gloom: 0 };
  return {
    cats: names.map((name) => ({ name, ...fresh, carrying: [], seen: [] })),
    contents: {},
    unlocked: [],
    lit: [],
    burnt: {},
    folk: {},
    done: [],
    held: [],
    taken: [],
    moves: 0,
    won: false,
  };
}

/** A record's entry takes about this many times as long to copy as a list's. */
const ENTRY_SIZE = 8;

/** How much a scene holds, which is what it costs to copy and to store. */
export function sizeOf({ cats, contents, unlocked, burnt, folk, done, held }: Scene): number {
  const records = [contents, burnt, folk].flatMap((record) => Object.keys(record));
  const lists = [
    ...[unlocked, done, held],
    ...cats.flatMap(({ carrying, seen }) => [carrying, seen]),
    ...Object.values(contents),
  ];
  return lists.reduce((sum, { length }) => sum + length, ENTRY_SIZE * records.length);
}

export const freshMind = (): Mind => ({ verbose: false, hints: { about: -1, given: 0 } });

export const isSolo = ({ cats }: Scene): boolean => cats.length === 1;

export function standpointOf(world: World, { scene }: AdventureState, seat: number): Standpoint {
  return { world, scene, cat: entryOf(scene.cats, seat) };
}

/** A lone cat's death ends nothing until its player has turned down undo and restore. */
export function isOver({ scene, resigned }: AdventureState): boolean {
  return scene.won || resigned || (!isSolo(scene) && scene.cats.every(({ dead }) => dead));
}
