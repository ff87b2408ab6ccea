import type { Intent } from "../language/grammar.ts";
import { contentsOf } from "./sight.ts";
import type { Standpoint } from "./state.ts";
import { actionsOf, type Thing } from "./things.ts";
import { has, means, type Action, type ItemId, type WorldEvent } from "../world/model.ts";

interface Wish {
  intent: Intent;
  verb: string[];
}

/** What else a player may have meant, when a thing does not know the verb itself. */
const COUSINS: Partial<Record<Intent, Intent[]>> = {
  knock: ["push", "break", "play"],
  push: ["knock", "pull"],
  pull: ["push", "play"],
  break: ["knock", "scratch"],
  fight: ["knock", "scratch", "play", "break"],
  play: ["knock", "touch", "scratch"],
  touch: ["play"],
  scratch: ["dig", "play"],
  dig: ["search"],
  open: ["search", "knock"],
  search: ["open", "dig", "sniff"],
  lick: ["eat", "drink"],
  eat: ["drink"],
  drink: ["eat"],
  nuzzle: ["touch"],
  meow: ["talk"],
};

/** The lines of a thing that a verb may call on: by its very words, or else by what it means. */
export function actionsFor(thing: Thing, { intent, verb }: Wish): Action[] {
  const actions = actionsOf(thing);
  if (actions.length === 0) return [];
  const run = verb.join("");
  const tests: ((action: Action) => boolean)[] = [
    ({ verbs }) =>
      verbs.some(({ words }) => run.startsWith(words[0] ?? "") && words.join("") === run),
    (action) =>
      intent === "other"
        ? action.verbs.some(({ words }) => words[0] === verb[0])
        : means(action, intent),
    (action) => intent === "light" && switches(action, true),
    (action) => intent === "douse" && switches(action, false),
    ...(COUSINS[intent] ?? []).map(
      (cousin) => (action: Action) => means(action, cousin) && !isHarmful(action),
    ),
  ];
  const test = tests.find((one) => actions.some(one));
  return test ? actions.filter(test) : [];
}

/** Of the lines for one verb, the first whose needs are met; else one that needs nothing. */
export function chooseAction(at: Standpoint, actions: Action[]): Action | undefined {
  const isReady = ({ events }: Action) =>
    events.every((event) => !isNeed(event) || isAtPaw(at, event.item));
  return (
    actions.find((action) => action.events.some(isNeed) && isReady(action)) ?? actions.find(isReady)
  );
}

const isNeed = (
  event: WorldEvent,
): event is WorldEvent & { kind: "needs" | "uses"; item: ItemId } =>
  event.kind === "needs" || event.kind === "uses";

/** The steps that it takes to look through these lines. */
export function stepsIn(actions: Action[]): number {
  return actions.reduce((sum, { verbs, events }) => sum + verbs.length + events.length, 0);
}

export function needsOf({ events }: Action): ItemId[] {
  return events.filter(isNeed).map(({ item }) => item);
}

export function isAtPaw(at: Standpoint, item: ItemId): boolean {
  return at.cat.carrying.includes(item) || contentsOf(at, at.cat.room).includes(item);
}

export function switches({ events }: Action, on: boolean): boolean {
  return events.some((event) => event.kind === "light" && (event.on ?? on) === on);
}

export function isHarmful({ events }: Action): boolean {
  return events.some(
    (event) =>
      event.kind === "die" ||
      (event.kind === "wound" && event.amount > 0) ||
      (event.kind === "score" && event.amount < 0),
  );
}

/** A snack with no `Hunger(n)` of its own is worth its weight. */
export function isPlainSnack(action: Action): boolean {
  const consumed = has(action, "disappear") || has(action, "transform");
  return means(action, "eat") && consumed && !has(action, "hunger") && !has(action, "meal");
}

export function feeds(action: Action): boolean {
  const fills = action.events.some((event) => event.kind === "hunger" && event.amount < 0);
  return fills || has(action, "meal") || isPlainSnack(action);
}
