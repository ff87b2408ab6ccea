import { withArticle } from "../../../text/english.ts";
import {
  carried,
  charactersInSight,
  companions,
  coverHere,
  detailsInSight,
  isDark,
  itemsInReach,
  roomOf,
} from "./sight.ts";
import type { Cat, Standpoint } from "./state.ts";
import { wordsOf } from "../language/tokens.ts";
import type { Action, Character, Exit, Item, Named } from "../world/model.ts";

/** Whatever a noun can stand for. */
export type Thing = Named &
  (
    | { kind: "item"; item: Item; held: boolean }
    | { kind: "character"; character: Character }
    | { kind: "door"; exit: Exit }
    | { kind: "cat"; cat: Cat }
    | { kind: "self" }
    | { kind: "scenery"; text: string }
  );

const ROOM_TO_HIDE = "There is room for a cat to hide there.";

const SELF: Thing = {
  kind: "self",
  name: "yourself",
  proper: true,
  aliases: ["me", "myself", "self", "yourself", "tail", "paws", "fur", "claws"].map((w) => [w]),
};

export function itemThing(item: Item, held: boolean): Thing {
  const { name, aliases, proper } = item;
  return { name, aliases, proper, kind: "item", item, held };
}

export function characterThing(character: Character): Thing {
  const { name, aliases, proper } = character;
  return { name, aliases, proper, kind: "character", character };
}

export function thingsInReach(at: Standpoint): Thing[] {
  const exits = isDark(at) ? [] : roomOf(at).exits;
  const cover = coverHere(at);
  const details = [...detailsInSight(at), ...(cover ? [{ ...cover, text: ROOM_TO_HIDE }] : [])];
  return [
    ...carried(at).map((item) => itemThing(item, true)),
    ...itemsInReach(at).map((item) => itemThing(item, false)),
    ...charactersInSight(at).map(characterThing),
    ...companions(at).map(catThing),
    ...exits.flatMap(doorThing),
    ...details.map(({ name, aliases, text }): Thing => ({ name, aliases, kind: "scenery", text })),
    SELF,
  ];
}

export function catThing(cat: Cat): Thing {
  return { kind: "cat", cat, name: cat.name, proper: true, aliases: [wordsOf(cat.name), ["cat"]] };
}

/** A door also answers to its direction. Two plain doors are told apart by it. */
export function doorThing(exit: Exit): Thing[] {
  const { lock, direction } = exit;
  if (!lock) return [];
  const name = lock.name === "door" ? `${direction} door` : lock.name;
  const aliases = [...lock.aliases, ["locked", ...direction.split(" "), "door", "lock"]];
  return [{ kind: "door", exit, name, aliases }];
}

export function actionsOf(thing: Thing): Action[] {
  if (thing.kind === "item") return thing.item.actions;
  return thing.kind === "character" ? thing.character.actions : [];
}

export const isAlive = ({ kind }: Thing): boolean => kind === "character" || kind === "cat";

export const the = ({ name, proper }: Named): string => (proper ? name : `the ${name}`);

export function one({ name, proper }: Named): string {
  if (proper) return name;
  if (/[^su]s$/.test(name) && !name.includes(" of ")) return `some ${name}`;
  return withArticle(name);
}
