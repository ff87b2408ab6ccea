import { capitalised } from "../../text/english.ts";
import type { Choice } from "../../protocol/story.ts";
import { attack, odds } from "../../rules/d20.ts";
import { CAT } from "./content/numbers.ts";
import { DIRECTIONS } from "./language/directions.ts";
import type { Intent } from "./language/grammar.ts";
import { chooseAction, feeds, isForTheRules, switches } from "./model/own-verbs.ts";
import * as sight from "./model/sight.ts";
import {
  isSolo,
  standpointOf,
  type AdventureState,
  type Mind,
  type Standpoint,
} from "./model/state.ts";
import { catThing, characterThing, itemThing, type Thing } from "./model/things.ts";
import { freshTopics } from "./model/topics.ts";
import type { Command } from "./parser/command.ts";
import { TAPS } from "./protocol/taps.ts";
import { accepts } from "./rules/characters.ts";
import { keyFor, lockedDoors } from "./rules/doors.ts";
import { fuelLeft, isLit } from "./rules/light.ts";
import { entryOf, has, means, type Action, type Item, type World } from "./world/model.ts";

/** The id of most other choices is the very command that it stands for. */
export const COMMAND = "command";

const MOST_OFFERS = 24;
const MOST_EXTRAS = 10;
/** Of the things lying here, and of those held: how many have their own verbs looked through. */
const MOST_CONSIDERED = 24;

/** One without a `command` is read as if it had been typed. */
export interface Offer {
  words: string;
  command?: Command;
  odds?: number;
}

/** The command line, the exits, and the obvious things to do: enough to win by tapping. */
export function offersFor(
  world: World,
  state: AdventureState,
  seat: number,
): { choice: Choice; offer?: Offer }[] {
  const at = standpointOf(world, state, seat);
  const mind = entryOf(state.minds, seat);
  const suggestions = at.cat.dead ? ["score"] : ["look", "inventory", "hint"];
  const line = {
    choice: {
      id: COMMAND,
      key: ">",
      label: "Type a command",
      input: { kind: "text", suggestions },
    } satisfies Choice,
  };
  if (at.cat.dead)
    return isSolo(at.scene) ? [line, ...numbered(afterDeath(state), [], new Set())] : [];

  const { question, guess, it } = mind;
  const replies = [...(question?.among ?? []), ...(guess ? [guess.join(" ")] : [])];
  const ways = sight.exitsInSight(at).map((exit) => {
    const { direction: id } = exit;
    const key = DIRECTIONS.get(id)?.short[0] ?? `go ${id}`;
    const command: Command = { intent: "go", verb: ["go"], things: [], words: [id], way: [exit] };
    return { choice: { id, key, label: capitalised(id) }, offer: { words: id, command } };
  });
  const taken = new Set([COMMAND, ...Object.values(TAPS), ...ways.map(({ choice }) => choice.id)]);
  const offers = [...replies.map((words) => ({ words })), ...obvious(at, it)];
  return [line, ...ways, ...numbered(offers, extras(at, mind), taken), ...pointers(world)];
}

/** The extras are optional, and are numbered after the rest. */
function numbered(offers: Offer[], more: Offer[], taken: Set<string>) {
  const distinct = (all: Offer[], most: number) =>
    all.filter(
      ({ words }) =>
        most > 0 && !taken.has(words.toLowerCase()) && taken.add(words.toLowerCase()) && most--,
    );
  const usual = distinct(offers, MOST_OFFERS);

  return [...usual, ...distinct(more, MOST_EXTRAS)].map((offer, index) => {
    const { words, odds } = offer;
    const choice: Choice = {
      id: words.toLowerCase(),
      key: String(index + 1),
      label: capitalised(words),
      ...(odds !== undefined && { odds }),
      ...(index >= usual.length && { optional: true }),
    };
    return { choice, offer };
  });
}

const pointers = ({ rooms }: World): { choice: Choice }[] => [
  {
    choice: {
      id: TAPS.room,
      key: "@",
      label: "Walk to a room on the map",
      input: { kind: "amount", min: 0, max: rooms.length - 1 },
      optional: true,
    },
  },
  {
    choice: {
      id: TAPS.thing,
      key: "#",
      label: "Examine a thing by its exact name",
      input: { kind: "text", suggestions: [] },
      optional: true,
    },
  },
];

function afterDeath({ past, saves }: AdventureState): Offer[] {
  const restores = saves.map(({ name }) => `restore ${name}`);
  return [...(past.length > 0 ? ["undo"] : []), ...restores, "give up"].map((words) => ({ words }));
}

export function doing(intent: Intent, verb: string, thing?: Thing, other?: Thing): Offer {
  const words = [verb, thing?.name, other && `to ${other.name}`].filter(Boolean).join(" ");
  return {
    words,
    command: { intent, verb: verb.split(" "), things: thing ? [thing] : [], other, words: [] },
  };
}

function byLine(thing: Thing, line: Action): Offer {
  const { intent = "talk", words: verb = [] } = line.verbs[0] ?? {};
  return { words: line.label, command: { intent, verb, things: [thing], words: [], line } };
}

const thingOf = ({ cat }: Standpoint, item: Item): Thing =>
  itemThing(item, cat.carrying.includes(item.id));

/** A thing's own verbs are offered once it has been looked at, so that the list spoils nothing. */
function obvious(at: Standpoint, it: string | undefined): Offer[] {
  const lying = [...new Set(sight.itemsInSight(at))];
  const held = [...new Set(sight.carried(at))];
  const focus = [...held, ...lying].find(({ name }) => name === it);
  const tired = at.world.needs || at.cat.damage > 0;

  return [
    ...(focus ? verbsOf(at, focus, () => true) : []),
    ...(focus && held.includes(focus) ? withHeld(at, itemThing(focus, true)) : []),
    ...lockedDoors(at).flatMap((door) =>
      door.kind === "door" && keyFor(at, door.exit) ? [doing("unlock", "unlock", door)] : [],
    ),
    ...someVerbs(at, held, (action) => has(action, "light")),
    ...(at.cat.hunger > 0 ? someVerbs(at, lying, feeds) : []),
    ...lying
      .filter(({ fixed }) => !fixed)
      .map((item) => doing("take", "take", itemThing(item, false))),
    ...(tired && sight.roomOf(at).safe ? [doing("sleep", "sleep")] : []),
    ...withCharacters(at),
    ...lying
      .filter((item) => item !== focus)
      .map((item) => doing("examine", "examine", itemThing(item, false))),
  ];
}

/** Ways to dodge a patrol, and what can be asked of or done to the character last dealt with. */
function extras(at: Standpoint, mind: Mind): Offer[] {
  const patrols = sight.patrolsAbout(at);
  const company = sight.charactersInSight(at);
  const lures = company
    .flatMap(({ patrol }) => patrol?.lures ?? [])
    .filter((item) => at.cat.carrying.includes(item));
  const focus = company.find(({ name }) => name === mind.it);
  const listener = focus ?? company.find(({ actions }) => actions.some(({ topic }) => topic));
  const isDeed = (line: Action) =>
    line.events.length > 0 &&
    line.verbs.length > 0 &&
    !isForTheRules(line) &&
    !means(line, "talk") &&
    !at.scene.done.includes(line.id);

  return [
    ...(sight.coverHere(at) && !at.cat.hidden ? [doing("hide", "hide")] : []),
    ...sight.itemsOf(at, lures).map((item) => doing("drop", "drop", itemThing(item, true))),
    ...(patrols.length > 0 ? [doing("wait", "wait"), doing("listen", "listen")] : []),
    ...(focus?.actions
      .filter((line) => isDeed(line) && chooseAction(at, [line]))
      .map((line) => byLine(characterThing(focus), line)) ?? []),
    ...(listener && !sight.chaserOf(at)
      ? freshTopics(at, listener, mind).map((line) => byLine(characterThing(listener), line))
      : []),
  ];
}

function someVerbs(at: Standpoint, items: Item[], wanted: (action: Action) => boolean): Offer[] {
  return items
    .filter(({ actions }) => actions.some(wanted))
    .slice(0, MOST_CONSIDERED)
    .flatMap((item) => verbsOf(at, item, wanted));
}

function verbsOf(at: Standpoint, item: Item, wanted: (action: Action) => boolean): Offer[] {
  const lit = isLit(at, item);
  const isFresh = (action: Action) =>
    has(action, "light")
      ? switches(action, !lit) && fuelLeft(at, item) > 0
      : !(has(action, "reveal") && at.scene.done.includes(action.id));
  const rivalsOf = ({ label }: Action) => item.actions.filter((other) => other.label === label);

  return item.actions
    .filter((action) => wanted(action) && isFresh(action) && chooseAction(at, [action]))
    .filter(
      (action) => !means(action, "examine") && !means(action, "take") && !means(action, "drop"),
    )
    .map((action) =>
      byLine(thingOf(at, item), chooseAction(at, rivalsOf(action).filter(isFresh)) ?? action),
    );
}

function withHeld(at: Standpoint, thing: Thing): Offer[] {
  return [
    doing("drop", "drop", thing),
    ...sight.companions(at).map((cat) => doing("give", "give", thing, catThing(cat))),
  ];
}

function withCharacters(at: Standpoint): Offer[] {
  const held = [...new Set(sight.carried(at))];
  return sight.charactersInSight(at).flatMap((character): Offer[] => {
    const { kind, fighter } = character;
    const who = characterThing(character);
    const gifts = held.filter((item) => accepts(at, character, item)).slice(0, MOST_OFFERS);
    const isFair = fighter && kind !== "killer" && kind !== "chaser";
    return [
      ...gifts.map((item) => doing("give", "give", itemThing(item, true), who)),
      kind === "killer" ? doing("examine", "examine", who) : doing("talk", "talk to", who),
      ...(isFair ? [{ ...doing("fight", "fight", who), odds: odds(attack(CAT, fighter)) }] : []),
    ];
  });
}
