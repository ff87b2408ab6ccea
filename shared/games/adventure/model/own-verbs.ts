import type { Intent } from "../language/grammar.ts";
import { holds } from "./facts.ts";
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
  hide: ["climb"],
  remove: ["pull"],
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
    (action) =>
      (intent === "light" || (intent === "wear" && verb[0] === "put")) && switches(action, true),
    (action) => intent === "douse" && switches(action, false),
    ...(COUSINS[intent] ?? []).map(
      (cousin) => (action: Action) => means(action, cousin) && mayStandIn(action, intent),
    ),
  ];
  const test = tests.find((one) => actions.some(one));
  return test ? actions.filter(test) : [];
}

/** A guess at what was meant never hurts or ends the game, and a taste never uses a thing up. */
function mayStandIn(action: Action, intent: Intent): boolean {
  const tastes = intent === "lick" || intent === "eat" || intent === "drink";
  const usesUp = has(action, "disappear") || has(action, "transform");
  return !isHarmful(action) && !has(action, "win") && !(tastes && usesUp);
}

/** Of the lines for one verb, the first whose needs and condition are met; else one that has none. */
export function chooseAction(at: Standpoint, actions: Action[]): Action | undefined {
  const isReady = ({ events, when }: Action) =>
    holds(at, when) && events.every((event) => !isNeed(event) || isAtPaw(at, event.item));
  const isParticular = ({ events, when }: Action) => when !== undefined || events.some(isNeed);
  return actions.find((action) => isParticular(action) && isReady(action)) ?? actions.find(isReady);
}

const isNeed = (
  event: WorldEvent,
): event is WorldEvent & { kind: "needs" | "uses"; item: ItemId } =>
  event.kind === "needs" || event.kind === "uses";

/** The steps that it takes to look through these lines. */
export function stepsIn(actions: Action[]): number {
  return actions.reduce(
    (sum, { verbs, events, when }) => sum + verbs.length + events.length + (when?.length ?? 0),
    0,
  );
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

/** A character's `give:` and `defeat:` lines are called on by the rules, and never by their verbs. */
export function isForTheRules(action: Action): boolean {
  return (
    action.owner.among === "characters" &&
    (means(action, "give") || action.verbs[0]?.words[0] === "defeat")
  );
}
