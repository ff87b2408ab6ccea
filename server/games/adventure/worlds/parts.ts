// A loaded world crosses from a worker in parts, since taking it in whole would stop the event loop.
import { gatherLexicon } from "../../../../shared/games/adventure/parser/lexicon.ts";
import {
  entryOf,
  type Action,
  type Character,
  type Item,
  type World,
} from "../../../../shared/games/adventure/world/model.ts";

/** With the ids of its actions, which are shared with the world's list. */
type Packed<Owner> = Omit<Owner, "actions"> & { actions: number[] };

type Lists = Pick<World, "rooms" | "actions" | "hints"> & {
  items: Packed<Item>[];
  characters: Packed<Character>[];
};

export interface WorldInParts {
  head: Omit<World, keyof Lists>;
  /** Each is the JSON of the next few entries of one list. The actions come first. */
  parts: string[];
}

/** In characters. One takes under a millisecond to parse. */
const PART_LENGTH = 32_000;

export function inParts({
  rooms,
  items,
  characters,
  actions,
  hints,
  ...head
}: World): WorldInParts {
  const packed = (owner: { actions: Action[] }) => ({
    ...owner,
    actions: owner.actions.map(({ id }) => id),
  });
  const lists = {
    actions,
    rooms,
    hints,
    items: items.map(packed),
    characters: characters.map(packed),
  };
  return { head, parts: Object.entries(lists).flatMap(([name, list]) => [...partsOf(name, list)]) };
}

function* partsOf(name: string, list: object[]): Generator<string> {
  let entries = "";
  for (const [index, entry] of list.entries()) {
    entries += `${entries && ","}${JSON.stringify(entry)}`;
    if (entries.length < PART_LENGTH && index < list.length - 1) continue;
    yield `{"${name}":[${entries}]}`;
    entries = "";
  }
}

/** Puts it together again, ready to be played, and pauses often. */
export function* fromParts({ head, parts }: WorldInParts): Generator<void, World> {
  const world: World = { ...head, rooms: [], items: [], characters: [], actions: [], hints: [] };
  const actionsOf = ({ actions }: { actions: number[] }) =>
    actions.map((id) => entryOf(world.actions, id));

  for (const json of parts) {
    // `inParts` wrote it, in this process.
    const {
      actions = [],
      rooms = [],
      hints = [],
      items = [],
      characters = [],
    } = JSON.parse(json) as Partial<Lists>;
    world.actions.push(...actions);
    world.rooms.push(...rooms);
    world.hints.push(...hints);
    for (const item of items) world.items.push({ ...item, actions: actionsOf(item) });
    for (const one of characters) world.characters.push({ ...one, actions: actionsOf(one) });
    yield;
  }
  yield* gatherLexicon(world);
  return world;
}
