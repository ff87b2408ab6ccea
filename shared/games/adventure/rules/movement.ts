import { capitalised } from "../../../text/english.ts";
import type { Command } from "../parser/command.ts";
import { PREPOSITIONS } from "../language/grammar.ts";
import { intentOfVerb } from "../language/patterns.ts";
import { bestNamed } from "../parser/nouns.ts";
import { isDeadly } from "../model/routes.ts";
import { isLocked, killerIn, roomOf } from "../model/sight.ts";
import { the } from "../model/things.ts";
import { directionOf } from "../language/directions.ts";
import type { Exit, RoomId } from "../world/model.ts";
import { describeRoom, listExits, lockedText } from "./look.ts";
import { killedBy } from "./meters.ts";
import type { Outcome, Turn } from "./turn.ts";

export function takeExit(turn: Turn, exit: Exit): Outcome {
  if (isLocked(turn, exit)) {
    turn.mind.it = exit.lock?.name;
    return turn.refuse(lockedText(turn, exit));
  }
  turn.witness(`goes ${exit.direction}`);
  arrive(turn, exit.to);
  return "valid";
}

export function arrive(turn: Turn, room: RoomId): void {
  const { cat } = turn;
  Object.assign(cat, { cameFrom: cat.room, room });
  turn.witness(`pads into ${roomOf(turn).name}`);
  describeRoom(turn);
  meetKiller(turn);
}

function meetKiller(turn: Turn): void {
  const { room, cameFrom } = turn.cat;
  const killer = killerIn(turn, room);
  if (!killer) return;
  if (isDeadly(turn, room, cameFrom)) return killedBy(turn, killer);

  const name = capitalised(the(killer));
  turn.say(`${name} has seen you. You can still leave. Any provocation would be death.`, "hint");
}

/** Says why a wish to go led nowhere. `understood` is whether it named a direction or a place. */
export function goNowhere(turn: Turn, { verb, words }: Command, understood: boolean): Outcome {
  const place = words.filter((word) => !PREPOSITIONS.has(word));
  const direction = words.map(directionOf).find(Boolean);
  const thing = turn.scope.named(place)[0] ?? turn.scope.mentioned(place);

  const isHere = understood && bestNamed(place, [roomOf(turn)], turn.effort).length > 0;

  // "jump on the bed" is about the bed, though its word begins "Bedroom".
  if (thing && (isHere || !understood) && intentOfVerb(verb) === "climb") {
    return turn.say(`You hop onto ${the(thing)}, survey your estates, and hop down again.`);
  }
  if (isHere) return turn.refuse("You are there already.");
  if (!understood && thing) {
    return turn.refuse(`You stroll over to ${the(thing)}. It leads nowhere.`);
  }

  if (understood && direction) turn.refuse(`You can't go ${direction} from here.`);
  else if (!understood && place.length > 0) turn.refuse(`You know no way to "${place.join(" ")}".`);
  else turn.refuse(`Which way do you want to ${verb[0] === "back" ? "go" : (verb[0] ?? "go")}?`);
  listExits(turn);
  return "refused";
}
