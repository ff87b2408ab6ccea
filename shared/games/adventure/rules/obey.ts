import { directionOf } from "../language/directions.ts";
import type { Intent } from "../language/grammar.ts";
import {
  charactersIn,
  chaserOf,
  killerIn,
  roomOf,
  thirdsOf,
  weightCarried,
} from "../model/sight.ts";
import type { Mind } from "../model/state.ts";
import { the } from "../model/things.ts";
import type { Command } from "../parser/command.ts";
import { findWay } from "../parser/ways.ts";
import type { RoomId } from "../world/model.ts";
import { antic, listen, sniffAir } from "./antics.ts";
import { help, setVerbose, tellHealth, tellMap, tellScore } from "./asides.ts";
import { provoke, thievesStrike } from "./characters.ts";
import { call, curlUpWith, sendWord, whereaboutsOf } from "./friends.ts";
import { handle } from "./handle-thing.ts";
import { emerge, hide } from "./hiding.ts";
import { hint, recall } from "./hints.ts";
import { passInLightOrDark } from "./light.ts";
import { describeRoom, listExits, listInventory, peer } from "./look.ts";
import { sleep, tire } from "./meters.ts";
import { goNowhere, takeExit } from "./movement.ts";
import { chases, patrolsMove } from "./patrols.ts";
import { idleBusiness } from "./idle.ts";
import { wearPowers } from "./powers.ts";
import type { Outcome, Turn } from "./turn.ts";
import { resign, restore, save, undo } from "./undo.ts";

type Rule = (turn: Turn, command: Command, warned: Mind["warned"]) => Outcome;

const MEOW = { intent: "meow", verb: [] } satisfies Partial<Command>;
const LONGEST_WAIT = 6;
const WAITING = ["You sit. Time passes.", "You watch a speck of dust land."];
const LYING_LOW = ["You keep still, and think about nothing.", "You go on not being there."];

/** The commands that are done to no thing. */
const RULES: Partial<Record<Intent, Rule>> = {
  go,
  look: (turn) => describeRoom(turn, "in full"),
  peer: (turn, { words }) => peer(turn, directionOf(words[0] ?? "") ?? words.join(" ")),
  inventory: listInventory,
  exits: listExits,
  map: tellMap,
  health: tellHealth,
  score: tellScore,
  help,
  hint,
  find: (turn, { words, friends }) =>
    friends
      ? turn.say(friends.map((friend) => whereaboutsOf(turn, friend)).join(" "))
      : recall(turn, words),
  verbose: (turn, { verb, words }) => setVerbose(turn, ![...verb, ...words].includes("off")),
  brief: (turn) => setVerbose(turn, false),
  sleep(turn, { friends: [friend] = [] }, warned) {
    const chaser = chaserOf(turn);
    if (chaser) return turn.refuse(`Not with ${the(chaser)} after you!`);
    if (friend) curlUpWith(turn, friend);
    return sleep(turn, warned === "sleep");
  },
  hide: (turn) => hide(turn),
  emerge: (turn) => emerge(turn),
  listen,
  wait,
  sniff: sniffAir,
  hiss(turn, command) {
    const killer = killerIn(turn, turn.cat.room);
    return killer ? provoke(turn, killer) : antic(turn, command);
  },
  meow: (turn, { friends }) => (friends ? call(turn, friends) : antic(turn, MEOW)),
  say: (turn, { friends = turn.scene.cats.filter((cat) => cat !== turn.cat) }) =>
    friends.length > 0 ? sendWord(turn, friends) : antic(turn, MEOW),
  talk: (turn) => antic(turn, MEOW),
  undo,
  save: (turn, { words }) => save(turn, words),
  restore: (turn, { words }) => restore(turn, words),
  resign: (turn, _command, warned) => resign(turn, warned === "resign"),
  quit: (turn) =>
    turn.say('Your game is kept, so you can leave at any time. "give up" ends it for good.'),
  again: (turn) => turn.refuse("You have done nothing yet to do again."),
  yes: (turn) => turn.say("That is the spirit."),
  no: (turn) => turn.say("As you like."),
};

/** Does a command that has been understood, and lets time pass if it was a valid one. */
export function obey(turn: Turn, command: Command, warned: Mind["warned"]): Outcome {
  const { intent, things } = command;
  const { room } = turn.cat;
  if (things.length === 0) {
    return passTime(turn, RULES[intent]?.(turn, command, warned) ?? antic(turn, command), room);
  }

  const outcomes: Outcome[] = [];
  for (const thing of things) {
    if (turn.cat.dead || turn.scene.won || turn.cat.room !== room) break;
    if (outcomes.length > 0 && turn.isSpent) break;
    if (thing.kind !== "cat") turn.mind.it = thing.name;
    outcomes.push(handle(turn, thing, command));
  }
  const weightiest = (["eating", "valid", "still", "free"] as const).find((one) =>
    outcomes.includes(one),
  );
  return passTime(turn, weightiest ?? "refused", room);
}

/** A hidden cat that waits "until he has gone" lets several commands' time go by. */
function wait(turn: Turn, { words }: Command): Outcome {
  const { cat } = turn;
  turn.say(turn.table.vary(cat.hidden ? LYING_LOW : WAITING));
  const isLong = cat.hidden && words.some((word) => ["for", "until", "till"].includes(word));
  const isBeset = (room: RoomId) => charactersIn(turn, room).some(chases);
  const isNear = () => isBeset(cat.room) || roomOf(turn).exits.some(({ to }) => isBeset(to));
  let came = false;
  for (let left = isLong ? LONGEST_WAIT : 0; left > 0 && !cat.dead && isNear(); left--) {
    came ||= isBeset(cat.room);
    passTime(turn, "still", cat.room);
    if (came && !isBeset(cat.room)) return "free";
  }
  return "still";
}

/** Each step of a walk is a valid command of its own. Any mishap on the way ends the walk. */
function go(turn: Turn, command: Command): Outcome {
  const way = command.way ?? findWay(turn, [...command.verb, ...command.words]);
  if (!way || way.length === 0) return goNowhere(turn, command, way !== undefined);

  for (const exit of way) {
    turn.calmDown();
    const { damage, carrying } = turn.cat;
    const strain = strainOf(turn);
    if (passTime(turn, takeExit(turn, exit), exit.from) === "refused") return "refused";
    if (turn.cat.dead || turn.cat.damage > damage || turn.cat.carrying !== carrying) break;
    if (strainOf(turn) !== strain || turn.isSpent || exit === way.at(-1)) break;
    if (turn.alarm)
      return turn.alarm === "heard"
        ? turn.refuse("You stop to listen. You are not there yet.")
        : "free";
    if (
      turn.world.needs &&
      turn.cat.fatigue + Math.max(1, weightCarried(turn)) >= turn.world.limits.fatigue
    )
      return turn.refuse("You stop. One more step, and you would fall asleep on your feet.");
  }
  return "free";
}

/** How many of hunger and fatigue are in their last third. */
function strainOf(turn: Turn): number {
  return (["hunger", "fatigue"] as const).filter((meter) => thirdsOf(turn, meter) >= 2).length;
}

function passTime(turn: Turn, outcome: Outcome, from: RoomId): Outcome {
  if (outcome === "refused" || outcome === "free") return outcome;
  const { scene, cat } = turn;
  const arrived = cat.room !== from;
  scene.moves += 1;
  turn.effort.count(100 + 2 * cat.carrying.length + 40 * scene.lit.length);
  if (outcome !== "still") cat.hidden = undefined;

  const goesOn = () => !cat.dead && !scene.won;
  if (goesOn()) passInLightOrDark(turn);
  if (goesOn()) wearPowers(turn);
  if (goesOn()) tire(turn, outcome);
  if (goesOn()) thievesStrike(turn);
  if (goesOn()) patrolsMove(turn, arrived);
  if (goesOn() && turn.world.patrols.length > 0) thievesStrike(turn);
  if (goesOn() && !turn.alarm) idleBusiness(turn, arrived);
  return outcome;
}
