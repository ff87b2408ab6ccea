import { capitalised } from "../../../text/english.ts";
import type { Command } from "../parser/command.ts";
import { PREPOSITIONS } from "../language/grammar.ts";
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
  Object.assign(cat, { cameFrom: cat.room, room, hidden: undefined });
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

  if (
    understood &&
    (place[0] === "home" || bestNamed(place, [roomOf(turn)], turn.effort).length > 0)
  )
    return turn.refuse("You are there already.");
  if (!understood && verb[0] === "enter" && place.length > 0)
    return turn.refuse(`You see no "${place.join(" ")}" here to enter.`);

  if (understood && direction) turn.refuse(`You can't go ${direction} from here.`);
  else if (!understood && place.length > 0) turn.refuse(`You know no way to "${place.join(" ")}".`);
  else turn.refuse(`Which way do you want to ${verb[0] === "back" ? "go" : (verb[0] ?? "go")}?`);
  listExits(turn);
  return "refused";
}
