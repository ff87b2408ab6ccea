import { capitalised } from "../../text/english.ts";
import type { Choice } from "../../protocol/story.ts";
import { attack, odds } from "../../rules/d20.ts";
import { CAT } from "./content/numbers.ts";
import { accepts } from "./rules/characters.ts";
import { keyFor, lockedDoors } from "./rules/doors.ts";
import { fuelLeft, isLit } from "./rules/light.ts";
import { chooseAction, feeds, switches } from "./model/own-verbs.ts";
import * as sight from "./model/sight.ts";
import { isSolo, standpointOf, type AdventureState, type Standpoint } from "./model/state.ts";
import { DIRECTIONS } from "./language/directions.ts";
import { entryOf, has, means, type Action, type Item, type World } from "./world/model.ts";

/** Every other choice's id is the very command that it stands for. */
export const COMMAND = "command";

const MOST_OFFERS = 24;
/** Of the things lying here, and of those held: how many have their own verbs looked through. */
const MOST_CONSIDERED = 24;

interface Offer {
  command: string;
  odds?: number;
}

/** The command line, the exits, and the obvious things to do: enough to win by tapping. */
export function offersFor(world: World, state: AdventureState, seat: number): Choice[] {
  const at = standpointOf(world, state, seat);
  const { question, guess, it } = entryOf(state.minds, seat);
  const line: Choice = {
    id: COMMAND,
    key: ">",
    label: "Type a command",
    input: { kind: "text", suggestions: at.cat.dead ? ["score"] : ["look", "inventory", "hint"] },
  };
  if (at.cat.dead) return isSolo(at.scene) ? [line, ...numbered(afterDeath(state))] : [];

  const replies = [...(question?.among ?? []), ...(guess ? [guess.join(" ")] : [])];
  const ways = sight.exitsInSight(at).map((exit) => ({
    id: exit.direction,
    key: DIRECTIONS.get(exit.direction)?.short[0] ?? `go ${exit.direction}`,
    label: capitalised(exit.direction),
  }));
  const taken = new Set([COMMAND, ...ways.map(({ id }) => id)]);
  const offers = [...replies.map((command) => ({ command })), ...obvious(at, it)];
  return [line, ...ways, ...numbered(offers.filter(({ command }) => !taken.has(command)))];
}

function numbered(offers: Offer[]): Choice[] {
  const distinct = new Map<string, Offer>();
  for (const offer of offers) {
    if (distinct.size < MOST_OFFERS) distinct.set(offer.command.toLowerCase(), offer);
  }
  return [...distinct].map(([id, { command, odds }], index) => ({
    id,
    key: String(index + 1),
    label: capitalised(command),
    ...(odds !== undefined && { odds }),
  }));
}

function afterDeath({ past, saves }: AdventureState): Offer[] {
  const restores = saves.map(({ name }) => `restore ${name}`);
  return [...(past.length > 0 ? ["undo"] : []), ...restores, "give up"].map((command) => ({
    command,
  }));
}

/** A thing's own verbs are offered once it has been looked at, so that the list spoils nothing. */
function obvious(at: Standpoint, it: string | undefined): Offer[] {
  const lying = [...new Set(sight.itemsInSight(at))];
  const held = [...new Set(sight.carried(at))];
  const focus = [...held, ...lying].find(({ name }) => name === it);
  const tired = at.world.needs || at.cat.damage > 0;

  const commands = [
    ...(focus ? verbsOf(at, focus, () => true) : []),
    ...(focus && held.includes(focus) ? withHeld(at, focus) : []),
    ...lockedDoors(at).flatMap((door) =>
      door.kind === "door" && keyFor(at, door.exit) ? [`unlock ${door.name}`] : [],
    ),
    ...someVerbs(at, held, (action) => has(action, "light")),
    ...(at.cat.hunger > 0 ? someVerbs(at, lying, feeds) : []),
    ...lying.filter(({ fixed }) => !fixed).map(({ name }) => `take ${name}`),
    ...(tired && sight.roomOf(at).safe ? ["sleep"] : []),
  ];
  const looks = lying.filter((item) => item !== focus).map(({ name }) => `examine ${name}`);
  const plain = (command: string) => ({ command });
  return [...commands.map(plain), ...withCharacters(at), ...looks.map(plain)];
}

function someVerbs(at: Standpoint, items: Item[], wanted: (action: Action) => boolean): string[] {
  return items
    .filter(({ actions }) => actions.some(wanted))
    .slice(0, MOST_CONSIDERED)
    .flatMap((item) => verbsOf(at, item, wanted));
}

function verbsOf(at: Standpoint, item: Item, wanted: (action: Action) => boolean): string[] {
  const lit = isLit(at, item);
  const isFresh = (action: Action) =>
    has(action, "light")
      ? switches(action, !lit) && fuelLeft(at, item) > 0
      : !(has(action, "reveal") && at.scene.done.includes(action.id));

  return item.actions
    .filter((action) => wanted(action) && isFresh(action) && chooseAction(at, [action]))
    .filter(
      (action) => !means(action, "examine") && !means(action, "take") && !means(action, "drop"),
    )
    .map(({ label }) => label);
}

function withHeld(at: Standpoint, { name }: Item): string[] {
  return [`drop ${name}`, ...sight.companions(at).map((cat) => `give ${name} to ${cat.name}`)];
}

function withCharacters(at: Standpoint): Offer[] {
  const held = [...new Set(sight.carried(at))];
  return sight.charactersInSight(at).flatMap((character): Offer[] => {
    const { name, kind, fighter } = character;
    const gifts = held.filter((item) => accepts(at, character, item)).slice(0, MOST_OFFERS);
    return [
      ...gifts.map((item) => ({ command: `give ${item.name} to ${name}` })),
      { command: `${kind === "killer" ? "examine" : "talk to"} ${name}` },
      ...(fighter && kind !== "killer"
        ? [{ command: `fight ${name}`, odds: odds(attack(CAT, fighter)) }]
        : []),
    ];
  });
}
