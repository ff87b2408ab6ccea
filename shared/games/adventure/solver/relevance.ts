import { needsOf } from "../model/own-verbs.ts";
import { has, type Action, type ItemId, type World, type WorldEvent } from "../world/model.ts";

/** What could matter to winning, found by working backwards from every `Win`. */
export interface Relevance {
  actions: Set<Action>;
  /** Those that are of use in the paws. */
  carried: Set<ItemId>;
}

const OPENS_WAYS: WorldEvent["kind"][] = ["win", "unlock", "banish", "teleport", "light"];

export function relevanceOf({ rooms, items, characters, actions }: World): Relevance {
  const owners = new Map(items.flatMap((item) => item.actions.map((one) => [one, item] as const)));
  const makers = new Map<ItemId, Action[]>();
  for (const action of actions) {
    for (const item of productsOf(action)) {
      if (!makers.get(item)?.push(action)) makers.set(item, [action]);
    }
  }

  const relevant = new Set(actions.filter((one) => OPENS_WAYS.some((kind) => has(one, kind))));
  const keys = rooms.flatMap(({ exits }) => exits.flatMap(({ lock }) => lock?.key ?? []));
  const presents = characters.flatMap(({ kind, wants, trade }) =>
    kind === "thief" ? (trade ?? []) : (wants ?? []),
  );
  const carried = new Set([...keys, ...presents]);
  const needed = new Set<ItemId>();

  function need(item: ItemId): void {
    if (needed.has(item)) return;
    needed.add(item);
    for (const action of makers.get(item) ?? []) relevant.add(action);
  }

  carried.forEach(need);
  // A set's loop also visits what is added to it on the way.
  for (const action of relevant) {
    const owner = owners.get(action);
    const tools = needsOf(action);
    [...tools, ...(owner ? [owner.id] : [])].forEach(need);
    for (const tool of tools) carried.add(tool);
    if (owner && (tools.length > 0 || has(action, "light"))) carried.add(owner.id);
  }
  return { actions: relevant, carried };
}

export function productsOf({ events }: Action): ItemId[] {
  return events.flatMap((event) =>
    event.kind === "transform" || event.kind === "reveal" || event.kind === "receive"
      ? [event.item]
      : [],
  );
}
