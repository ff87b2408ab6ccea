import {
  needsOf,
  productsOf,
  type Action,
  type Character,
  type Condition,
  type Exit,
  type World,
} from "./model.ts";

/** Once everything that it needs is possible, so is everything that it gives. */
interface Rule {
  needs: string[];
  gives: string[];
}

const room = (id: number): string => `room ${id}`;
const item = (id: number): string => `item ${id}`;
const character = (id: number): string => `character ${id}`;

/** All that could come about if nothing were ever used up, dark, deadly or far away. "win" may be among it. */
export function possibleIn(world: World): Set<string> {
  const waiting = new Map<string, Rule[]>();
  for (const rule of rulesOf(world)) {
    for (const need of rule.needs) if (!waiting.get(need)?.push(rule)) waiting.set(need, [rule]);
  }

  const possible = new Set([room(0)]);
  // A set's loop also visits what is added to it on the way.
  for (const fact of possible) {
    for (const { needs, gives } of waiting.get(fact) ?? []) {
      if (needs.every((need) => possible.has(need))) for (const given of gives) possible.add(given);
    }
  }
  return possible;
}

/** What must be possible for a condition to hold. */
export function needsOfCondition(when: Condition = []): string[] {
  return when.flatMap(({ is, id, not }) => {
    if (not || is === "together") return [];
    if (is === "carrying") return item(id);
    if (is === "seen" || is === "in" || is === "friend in") return room(id);
    return is === "near" || is === "busy" ? character(id) : `${is} ${id}`;
  });
}

function* rulesOf({ rooms, items, characters }: World): Generator<Rule> {
  for (const { id, contents, characters: folk, exits } of rooms) {
    yield { needs: [room(id)], gives: [...contents.map(item), ...folk.map(character)] };
    yield { needs: ["anywhere"], gives: [room(id)] };
    for (const exit of exits)
      for (const needs of waysThrough(exit))
        yield { needs: [room(id), ...needs], gives: [room(exit.to)] };
  }
  for (const { id, actions, power } of items) {
    if (power) yield { needs: [item(id)], gives: [power] };
    for (const action of actions) yield ruleOf(item(id), action);
  }
  for (const one of characters) yield* dealingsWith(one);
}

function waysThrough({ from, to, lock }: Exit): string[][] {
  if (!lock) return [[]];
  // A door that has been opened from one side is open from the other.
  const ways = [[`unlocked ${to}`], [`unlocked ${from}`], ["unlocked here"]];
  if (lock.key !== undefined) ways.push([item(lock.key)]);
  if (lock.leap) ways.push(["leap"]);
  return lock.when ? [...ways, needsOfCondition(lock.when)] : ways;
}

function* dealingsWith(one: Character): Generator<Rule> {
  const { id, actions, reward, wants, kind, fighter, patrol, holds = [] } = one;
  const met = character(id);
  const rewards = reward === undefined ? [] : [item(reward)];
  for (const stop of new Set(patrol?.route)) yield { needs: [room(stop)], gives: [met] };
  for (const action of actions) yield ruleOf(met, action);

  if (fighter) yield { needs: [met], gives: [`gone ${id}`, ...rewards, ...holds.map(item)] };
  if (kind === "thief") yield { needs: [met], gives: [`content ${id}`, ...rewards] };
  if (wants === undefined) return;
  const outcome = kind === "killer" ? [`gone ${id}`] : kind === "thief" ? [`robbed by ${id}`] : [];
  yield { needs: [met, item(wants)], gives: [`content ${id}`, ...rewards, ...outcome] };
}

function ruleOf(owner: string, action: Action): Rule {
  const results = action.events.flatMap((event) => {
    switch (event.kind) {
      case "unlock":
        return `unlocked ${event.room}`;
      case "open":
        return `unlocked ${event.from ?? "here"}`;
      case "teleport":
        return event.room === undefined ? "anywhere" : room(event.room);
      case "mark":
        return `mark ${event.mark}`;
      case "banish":
        return `gone ${event.character}`;
      case "call":
        return character(event.character);
      case "disappear":
      case "transform":
        return action.owner.among === "characters" ? `gone ${action.owner.id}` : [];
      default:
        return event.kind === "win" ? "win" : [];
    }
  });
  return {
    needs: [owner, ...needsOf(action).map(item), ...needsOfCondition(action.when)],
    gives: [...productsOf(action).map(item), ...results],
  };
}
