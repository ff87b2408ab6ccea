import { needsOf } from "../model/own-verbs.ts";
import { has, type Action, type World } from "../world/model.ts";
import { productsOf } from "./relevance.ts";

/**
 * Whether a `Win` could be reached if nothing were ever used up, dark, deadly or far away. When
 * even that is not enough, the world is proved unwinnable.
 */
export function mightBeWon({ rooms, items, characters }: World): boolean {
  const facts = new Set<string>();
  const waiting = new Map<string, Rule[]>();
  const rule = (needs: string[], gives: string[]) => {
    const one = { needs, gives };
    for (const need of needs) {
      const rules = waiting.get(need) ?? [];
      waiting.set(need, rules);
      rules.push(one);
    }
  };
  const verb = (owner: string, action: Action) =>
    rule([owner, ...needsOf(action).map(item)], resultsOf(action));

  for (const { id, contents, characters: folk, exits } of rooms) {
    rule([room(id)], [...contents.map(item), ...folk.map((one) => `character ${one}`)]);
    rule(["anywhere"], [room(id)]);
    for (const { to, lock } of exits) {
      if (!lock) rule([room(id)], [room(to)]);
      if (lock?.key !== undefined) rule([room(id), item(lock.key)], [room(to)]);
      if (lock) rule([room(id), `unlocked ${to}`], [room(to)]);
      // A door that has been opened from one side is open from the other.
      if (lock) rule([room(id), `unlocked ${id}`], [room(to)]);
    }
  }
  for (const { id, actions } of items) for (const action of actions) verb(item(id), action);
  for (const { id, actions, reward, wants, kind, fighter } of characters) {
    for (const action of actions) verb(`character ${id}`, action);
    const price = kind === "thief" || fighter || wants === undefined ? [] : [item(wants)];
    if (reward !== undefined) rule([`character ${id}`, ...price], [item(reward)]);
  }

  facts.add(room(0));
  for (const fact of facts) {
    for (const { needs, gives } of waiting.get(fact) ?? []) {
      if (needs.every((need) => facts.has(need))) for (const given of gives) facts.add(given);
    }
  }
  return facts.has("win");
}

interface Rule {
  needs: string[];
  gives: string[];
}

const room = (id: number): string => `room ${id}`;
const item = (id: number): string => `item ${id}`;

function resultsOf(action: Action): string[] {
  const ways = action.events.flatMap((event) => {
    if (event.kind === "unlock") return [`unlocked ${event.room}`];
    if (event.kind !== "teleport") return [];
    return [event.room === undefined ? "anywhere" : room(event.room)];
  });
  return [...productsOf(action).map(item), ...ways, ...(has(action, "win") ? ["win"] : [])];
}
