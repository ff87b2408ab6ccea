import {
  has,
  needsOf,
  productsOf,
  type Action,
  type Condition,
  type ItemId,
  type World,
  type WorldEvent,
} from "../world/model.ts";

/** What could matter to winning, found by working backwards from every `Win`. */
export interface Relevance {
  actions: Set<Action>;
  /** Those that are of use in the paws. */
  carried: Set<ItemId>;
  marks: Set<number>;
  /** Those that win the game when they are given. */
  prizes: Set<ItemId>;
}

const OPENS_WAYS: WorldEvent["kind"][] = [
  "win",
  "unlock",
  "open",
  "call",
  "banish",
  "teleport",
  "light",
];

export function relevanceOf({ rooms, items, characters, actions }: World): Relevance {
  const owners = new Map(items.flatMap((item) => item.actions.map((one) => [one, item] as const)));
  const makers = new Map<ItemId, Action[]>();
  const markers = new Map<number, Action[]>();
  const marks = new Set<number>();
  for (const action of actions) {
    for (const event of action.events) {
      if (event.kind === "mark" && !markers.get(event.mark)?.push(action))
        markers.set(event.mark, [action]);
    }
    for (const item of productsOf(action)) {
      if (!makers.get(item)?.push(action)) makers.set(item, [action]);
    }
  }

  const relevant = new Set(actions.filter((one) => OPENS_WAYS.some((kind) => has(one, kind))));
  const keys = rooms.flatMap(({ exits }) => exits.flatMap(({ lock }) => lock?.key ?? []));
  const presents = characters.flatMap(({ kind, wants, trade }) =>
    kind === "thief" ? (trade ?? []) : (wants ?? []),
  );
  const lures = characters.flatMap(({ patrol }) => patrol?.lures ?? []);
  const powers = items.flatMap(({ id, power }) => (power ? [id] : []));
  const carried = new Set([...keys, ...presents, ...lures, ...powers]);
  const needed = new Set<ItemId>();

  function need(item: ItemId): void {
    if (needed.has(item)) return;
    needed.add(item);
    for (const action of makers.get(item) ?? []) relevant.add(action);
  }

  function meet(when: Condition = []): void {
    for (const { is, id } of when.filter(({ not }) => !not)) {
      if (is === "carrying") carried.add(id);
      if (is === "carrying") need(id);
      if (is === "mark") for (const action of markers.get(id) ?? []) relevant.add(action);
      if (is === "mark") marks.add(id);
    }
  }

  carried.forEach(need);
  for (const { exits } of rooms) for (const { lock } of exits) meet(lock?.when);
  for (const { appears } of characters) meet(appears);
  // A set's loop also visits what is added to it on the way.
  for (const action of relevant) {
    const owner = owners.get(action);
    meet(action.when);
    const tools = needsOf(action);
    [...tools, ...(owner ? [owner.id] : [])].forEach(need);
    for (const tool of tools) carried.add(tool);
    if (owner && (dependsOnPlace(action) || has(action, "light"))) carried.add(owner.id);
  }
  const winners = characters.filter((one) => one.actions.some((action) => has(action, "win")));
  const prizes = new Set(winners.flatMap(({ wants }) => wants ?? []));
  return { actions: relevant, carried, marks, prizes };
}

/** Whether it matters where the cat is when it does this. */
export const dependsOnPlace = (action: Action): boolean =>
  action.when !== undefined ||
  (["needs", "uses", "open"] as const).some((kind) => has(action, kind));
