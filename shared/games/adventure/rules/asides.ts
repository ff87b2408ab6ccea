import { counted, listed } from "../../../text/english.ts";
import { mapOf } from "../model/map.ts";
import { rankOf, scoreOf } from "../model/score.ts";
import { roomOf } from "../model/sight.ts";
import { isSolo } from "../model/state.ts";
import type { Outcome, Turn } from "./turn.ts";

const HELP = [
  'Type what you want to do: "go north" or "n", "look", "examine box" or "x box", "take key", "drop all", "give bone to dog", "unlock door with key", "talk to dog", "ask dog about bone", "eat fish", "sleep". Join commands with "then" or a full stop. "go to kitchen" walks to a room that you know.',
  "Being a cat, you can also meow, purr, hiss, sniff, groom, scratch, and knock things off things.",
  'These cost nothing: look, inventory, health, score, map, exits, hint, verbose on or off. "again" repeats your last command. Playing alone you also have undo, save NAME and restore NAME.',
];
const NEEDS_HELP =
  "Whatever you do makes you hungrier, and whatever you carry makes you tired. Sleep turns tiredness into hunger, so eat when you wake.";
const PATROLS_HELP =
  'Some creatures move whenever you do, and "listen" tells where they are. If one chases you, you can run for two rooms. To get away, "hide" where there is cover and "wait", climb out of reach, or drop something that it wants more than you.';
const FRIENDS_HELP =
  'Another cat hears you "call" it by name from anywhere, and you can "follow" it. You share one score.';

export function help(turn: Turn): Outcome {
  const { needs, patrols } = turn.world;
  for (const line of HELP) turn.say(line);
  if (needs) turn.say(NEEDS_HELP);
  if (patrols.length > 0) turn.say(PATROLS_HELP);
  if (!isSolo(turn.scene)) turn.say(FRIENDS_HELP);
  return "free";
}

export function tellHealth(turn: Turn): Outcome {
  const { cat, world } = turn;
  const { hunger, fatigue, damage } = world.limits;
  const needs = `Hunger ${cat.hunger} of ${hunger}. Fatigue ${cat.fatigue} of ${fatigue}. `;
  const bed = roomOf(turn).safe ? " This is a safe place to sleep." : "";
  return turn.say(`${world.needs ? needs : ""}Damage ${cat.damage} of ${damage}.${bed}`);
}

export function tellScore(turn: Turn): Outcome {
  const { world, scene } = turn;
  const score = scoreOf(world, scene);
  const rank = rankOf(world, score);
  return turn.say(`Score ${score}, after ${counted(scene.moves, "move")}. Your rank is ${rank}.`);
}

export function tellMap(turn: Turn): Outcome {
  const names = mapOf(turn).rooms.map(({ name, here }) => (here ? `${name} (here)` : name));
  return turn.say(`On this level you know ${listed(names) || "nothing yet"}.`, "map");
}

export function setVerbose(turn: Turn, on: boolean): Outcome {
  turn.mind.verbose = on;
  const when = on ? "on every visit" : 'on the first visit, and on "look"';
  return turn.say(`Verbose is ${on ? "on" : "off"}: rooms are described in full ${when}.`);
}
