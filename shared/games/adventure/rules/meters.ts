import { within } from "../../../engine/numbers.ts";
import { capitalised } from "../../../text/english.ts";
import { succeeds } from "../../../rules/d20.ts";
import { ROUGH_SLEEP, RUDE_AWAKENING } from "../content/numbers.ts";
import { killerIn, roomOf, thirdsOf, weightCarried } from "../model/sight.ts";
import { isSolo } from "../model/state.ts";
import { the } from "../model/things.ts";
import { entryOf, type Character, type Meter } from "../world/model.ts";
import { putDown } from "./placement.ts";
import type { Outcome, Turn } from "./turn.ts";

const NOTABLE_LOAD = 3;
/** The share of the most hunger, after a nap, at which a cat is warned. */
const STARVING_NAP = 0.75;

/** On passing one third of the maximum, and two. */
const WARNINGS: Record<Meter, [string[], string[]]> = {
  hunger: [
    [
      "Your stomach makes a small remark. You are getting hungry.",
      "You find that you are thinking about gravy. You are getting hungry.",
      "It is several minutes since anyone fed you. You are getting hungry.",
    ],
    ["You are very hungry. Find food soon, or starve."],
  ],
  fatigue: [
    [
      "You yawn until your ears meet. You are getting tired.",
      "Every flat surface has begun to look like a bed. You are getting tired.",
      "Your blinks are growing longer. You are getting tired.",
      "This is more than you usually do in a week. You are getting tired.",
      "Your tail has started to drag. You are getting tired.",
    ],
    ["You are very tired. Sleep somewhere safe, before sleep picks the place."],
  ],
  damage: [
    ["You are hurt, and it shows. Sleep would mend you."],
    ["You are badly hurt. A little more would be the end of you."],
  ],
};

export function changeMeter(turn: Turn, meter: Meter, by: number): void {
  const { cat, world } = turn;
  if (cat.dead || turn.scene.won || (meter !== "damage" && !world.needs)) return;

  const most = world.limits[meter];
  const before = thirdsOf(turn, meter);
  cat[meter] = within({ min: 0, max: most }, cat[meter] + by);

  if (cat[meter] === most) return reachMaximum(turn, meter);
  const thirds = thirdsOf(turn, meter);
  const warning = thirds > before && WARNINGS[meter][thirds - 1];
  const doomed = meter === "fatigue" && thirds === 2 && cat.hunger + most >= world.limits.hunger;
  const advice = doomed ? " If it comes to that, you will starve in your sleep." : "";
  const load = meter === "fatigue" && thirds === 1 ? weightCarried(turn) : 0;
  const burden = load >= NOTABLE_LOAD ? ` What you carry tires you by ${load} at every step.` : "";
  if (warning) turn.say(turn.table.vary(warning) + advice + burden, "hint");
}

function reachMaximum(turn: Turn, meter: Meter): void {
  if (meter === "hunger") return die(turn, "You have starved, just as you always said you would.");
  if (meter === "damage") return die(turn, "Your wounds are too much for you.");

  turn.say("Your legs fold. You are asleep before you have finished falling over.");
  nap(turn);
}

/**
 * @idea Trade-offs: Every valid command costs one hunger and the weight carried, so each thing that
 * you keep is paid for at every step.
 */
export function tire(turn: Turn, outcome: Outcome): void {
  turn.table.cite(tire);
  const { cat, world } = turn;
  const isNearStarving = () => cat.hunger + cat.fatigue >= STARVING_NAP * world.limits.hunger;
  const was = isNearStarving();
  if (outcome !== "eating") changeMeter(turn, "hunger", 1);
  changeMeter(turn, "fatigue", Math.max(1, weightCarried(turn)));
  if (!was && isNearStarving() && !cat.dead && cat.fatigue > 0)
    turn.say(
      "Sleep adds your tiredness to your hunger, and the two together are getting dangerous. Eat soon.",
      "hint",
    );
  turn.table.cite(undefined);
}

export function wound(turn: Turn, amount: number, text: string): void {
  turn.say(`${text} (${amount} damage)`, "damage");
  changeMeter(turn, "damage", amount);
}

export function sleep(turn: Turn, warned: boolean): Outcome {
  const { cat, world, mind } = turn;
  const starves = world.needs && cat.hunger + cat.fatigue >= world.limits.hunger;
  const killer = killerIn(turn, cat.room);

  if (!warned && (starves || killer)) {
    mind.warned = "sleep";
    const danger = killer
      ? `Sleep next to ${the(killer)} and you will not wake up. Leave first`
      : "You would starve in your sleep. Eat something first";
    return turn.refuse(`${danger}, or type "sleep" again if you mean it.`);
  }
  turn.say(
    roomOf(turn).safe
      ? turn.table.vary([
          "You turn round three times and become a circle.",
          "You tuck your nose under your tail and let the world manage without you.",
          "You knead the spot into submission, and sleep.",
        ])
      : "This is no safe place. You sleep with one ear up.",
  );
  nap(turn);
  return "free";
}

function nap(turn: Turn): void {
  const { cat } = turn;
  const owed = cat.fatigue;
  Object.assign(cat, { fatigue: 0, damage: 0 });
  turn.witness("has a nap");

  const killer = killerIn(turn, cat.room);
  if (killer) return killedBy(turn, killer);
  if (cat.hunger + owed >= turn.world.limits.hunger) return changeMeter(turn, "hunger", owed);

  if (roomOf(turn).safe || succeeds(ROUGH_SLEEP, turn.table)) {
    turn.say(`You wake up rested${owed > 0 ? ", and hungrier" : ""}.`);
  } else {
    wound(
      turn,
      RUDE_AWAKENING,
      "Something trips over you, or nips you, and is gone. You wake up sore.",
    );
  }
  changeMeter(turn, "hunger", owed);
}

export function killedBy(turn: Turn, killer: Character): void {
  die(turn, killer.message ?? `${capitalised(the(killer))} is upon you, and there is no escape.`);
}

export function die(turn: Turn, how: string): void {
  const { cat, scene, world } = turn;
  if (cat.dead || scene.won) return;
  turn.say(how, "damage");

  // Nobody could fetch anything from beside a killer, and the others may need it to win.
  const room = killerIn(turn, cat.room) && !isSolo(scene) ? (cat.cameFrom ?? cat.room) : cat.room;
  if (cat.carrying.length > 0) putDown(turn, cat.carrying, room);
  const left =
    cat.carrying.length > 0 ? ` Their things lie in ${entryOf(world.rooms, room).name}.` : "";
  Object.assign(cat, { carrying: [], dead: true });

  if (isSolo(scene)) {
    turn.insist('You have died. A cat has other lives: "undo", "restore", or "give up".', "death");
  } else {
    turn.announce(`${cat.name} has died.${left}`, "death");
  }
}
